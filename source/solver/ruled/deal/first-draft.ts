import {pick, type Random} from '../../../board/random.js';
import type {Draft} from './draft.js';
import {type Job, jobOf, type Means} from './job.js';
import {layGround} from './lay.js';
import {lighted} from './lights.js';
import {type Rated, rated} from './merit.js';
import type {RoomOrder} from './order.js';
import {digsIn, tidiedIn} from './way.js';

/** Where more of the floor than this needs a light, the clues say too little at this density. */
const mostLitShare = 0.42;
/** Dense traps are what makes a law matter, and hold a Tidy up. The most that they gain, and the share of floor lit with it. */
const denser = {step: 0.1, most: 0.5, lit: 0.3};
/** A draft with less of its floor lit than this has clues to spare. */
const dimShare = 0.1;
const thinnings = [1, 0.8, 0.65, 0.5];
/** Densities are drawn from so many hundredths either side of the rules' own, since the best differs by combination. */
const starts = {spread: 25, leeway: 0.1, share: 0.03};

/** What one deal has learnt from its failures: how much denser to lay traps. */
export type Leaning = {density: number};

export function leanDenser(leaning: Leaning, steps: number): void {
	leaning.density = Math.min(denser.most, leaning.density + steps * denser.step);
}

/** Fresh traps, lit so that leaps clear them. */
export function firstDraft(order: RoomOrder, random: Random, means: Means, leaning: Leaning): [Job, Draft] {
	const size = pick(random, order.sizes);
	const spread = (random.below(2 * starts.spread + 1) - starts.spread) / 100;
	const density = (order.densityFactor ?? 1) * (1 + leaning.density + spread);
	const mostLit = mostLitShare + leaning.density * denser.lit;
	for (let thinned = 0; ; thinned++) {
		const job = jobOf({...order, size, densityFactor: density * thinnings[thinned]!}, random, means);
		const draft = lighted(job, {ground: layGround(job), lights: []});
		const isGlaring = draft.lights.length > job.frame.floor.length * mostLit;
		if (!isGlaring || thinned === thinnings.length - 1) return [job, draft];
	}
}

/** Whether it can do without its rules, or has a Tidy far too long: faults that a climb is slow to mend. */
function isTooOpen({tidied}: RoomOrder, {legs, isNeedless}: Rated): boolean {
	return isNeedless || legs.some(leg => tidiedIn(leg) > digsIn(legs, 0) * (tidied + starts.leeway));
}

/** A first draft; or, while they are too open, the best that so many steps give. Such drafts are cheap, and differ widely. */
export function bestStart(order: RoomOrder, random: Random, means: Means, leaning: Leaning): Rated | undefined {
	const last = means.budget.left - order.steps * starts.share;
	const doubts = {ofEffort: false, ofNeed: false};
	let best: Rated | undefined;
	do {
		const [job, draft] = firstDraft(order, random, means, leaning);
		best = rated(job, order, draft, doubts, best?.cost ?? Number.POSITIVE_INFINITY) ?? best;
		if (best && !isTooOpen(order, best)) break;
		if (best?.isNeedless || draft.lights.length < job.frame.floor.length * dimShare) leanDenser(leaning, 1);
	} while (means.budget.left > last);
	return best;
}
