import {pick, type Random} from '../../../board/random.js';
import type {Draft} from './draft.js';
import {type Job, jobOf, type Means} from './job.js';
import {layGround} from './lay.js';
import {lighted} from './lights.js';
import {type Rated, rated} from './merit.js';
import type {RoomOrder} from './order.js';
import {digsIn, tidiedIn} from './way.js';

/** Where more of the floor than this needs a light, the clues say too little at this density. */
const mostLitShare = 0.4;
const thinnings = [1, 0.8, 0.65, 0.5];
/** Densities are drawn from so many hundredths either side of the rules' own, since the best differs by combination. */
const starts = {spread: 25, leeway: 0.1, share: 0.02};

/** Fresh traps, lit so that leaps clear them. */
export function firstDraft(order: RoomOrder, random: Random, means: Means): [Job, Draft] {
	const size = pick(random, order.sizes);
	const density = (order.densityFactor ?? 1) * (1 + (random.below(2 * starts.spread + 1) - starts.spread) / 100);
	for (let thinned = 0; ; thinned++) {
		const job = jobOf({...order, size, densityFactor: density * thinnings[thinned]!}, random, means);
		const draft = lighted(job, {ground: layGround(job), lights: []});
		const isGlaring = draft.lights.length > job.frame.floor.length * mostLitShare;
		if (!isGlaring || thinned === thinnings.length - 1) return [job, draft];
	}
}

/** Whether it can do without its rules, or has a Tidy far too long: faults that a climb is slow to mend. */
function isTooOpen({tidied}: RoomOrder, {legs, isNeedless}: Rated): boolean {
	return isNeedless || legs.some(leg => tidiedIn(leg) > digsIn(legs, 0) * (tidied + starts.leeway));
}

/** A first draft; or, while they are too open, the best that so many steps give. Such drafts are cheap, and differ widely. */
export function bestStart(order: RoomOrder, random: Random, means: Means): Rated | undefined {
	const last = means.budget.left - order.steps * starts.share;
	const doubts = {ofEffort: false, ofNeed: false};
	let best: Rated | undefined;
	do {
		const [job, draft] = firstDraft(order, random, means);
		best = rated(job, order, draft, doubts, best?.cost ?? Number.POSITIVE_INFINITY) ?? best;
	} while (means.budget.left > last && (!best || isTooOpen(order, best)));
	return best;
}
