import {pick, type Random} from '../../../board/random.js';
import type {Draft} from './draft.js';
import {type Job, jobOf, type Means} from './job.js';
import {layGround} from './lay.js';
import {lighted} from './lights.js';
import {type Rated, rated} from './merit.js';
import type {RoomOrder} from './order.js';

/** Where more of the floor than this needs a light, the clues say too little at this density. */
const mostLitShare = 0.4;
const thinnings = [1, 0.8, 0.65, 0.5];
/** Densities are drawn from so many hundredths either side of the rules' own, since the best differs by combination. */
const starts = {spread: 25};

/** Fresh traps, lit so that leaps clear them. */
export function firstDraft(order: RoomOrder, random: Random, means: Means): [Job, Draft] {
	const size = pick(random, order.sizes);
	const density = (order.densityFactor ?? 1) * (1 + (random.below(2 * starts.spread + 1) - starts.spread) / 100);
	for (let thinned = 0; ; thinned++) {
		const job = jobOf({...order, size, densityFactor: density * thinnings[thinned]!}, random, means);
		const draft = lighted(job, layGround(job));
		const isGlaring = draft.lights.length > job.frame.floor.length * mostLitShare;
		if (!isGlaring || thinned === thinnings.length - 1) return [job, draft];
	}
}

/** The best of the first drafts that so many steps give. Where clues say much, these are cheap and differ widely. */
export function bestStart(order: RoomOrder, random: Random, means: Means, steps: number): Rated | undefined {
	const last = means.budget.left - steps;
	const doubts = {ofEffort: false, ofNeed: false};
	let best: Rated | undefined;
	do {
		const [job, draft] = firstDraft(order, random, means);
		best = rated(job, order, draft, doubts, best?.cost ?? Number.POSITIVE_INFINITY) ?? best;
	} while (means.budget.left > last && (best?.miss ?? 1) > 0);
	return best;
}
