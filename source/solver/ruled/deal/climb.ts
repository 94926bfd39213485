import type {Range} from '../../../board/text.js';
import type {Draft, Job} from './draft.js';
import {opensHidden} from './lights.js';
import {leakOf, needsItsRules} from './matter.js';
import {type Rating, rate} from './rate.js';
import {varied} from './vary.js';

/** A fair draft. `miss` is how far its rating is from the target. */
export type Rated = Draft & {readonly rating: Rating; readonly miss: number};

/** Changes without gain before a draft is given up. */
const patience = 70;
/** Against a miss of one leap. */
const weights = {light: 0.2, narrow: -0.06, longest: -0.3, leak: 3, openHidden: 3, gain: 0.1};
/** The miss of a room that can do without its law or its totals, which is worse than any other. */
export const pointless = 1000;

function outside(value: number, {least, most}: Range): number {
	return Math.max(0, least - value, value - most);
}

export function missOf(job: Job, draft: Draft, {forced, longest}: Rating): number {
	const exposure = opensHidden(job, draft) ? weights.openHidden : 0;
	return outside(forced.length, job.target.forced) + outside(longest, job.target.longest) + exposure;
}

export function rated(job: Job, draft: Draft, mostFacts = job.target.longest.most, isExact = false): Rated | undefined {
	const rating = rate(job, draft, mostFacts, isExact);
	if (rating.unreached.length > 0) return undefined;
	return {ground: draft.ground, lights: draft.lights, rating, miss: missOf(job, draft, rating)};
}

/** Puts out each light that can go without taking the room further from its target. */
export function dimmed(job: Job, from: Rated): Rated {
	let best = from;
	for (const light of from.lights) {
		if (job.lit.includes(light) || best.lights.length === 1) continue;
		const next = rated(job, {ground: best.ground, lights: best.lights.filter(cell => cell !== light)});
		if (next && next.miss <= best.miss) best = next;
	}
	return best;
}

/** Rates a draft by the checks that are too slow for every change. */
function checked(job: Job, draft: Rated): Rated {
	if (!needsItsRules(job, draft)) return {...draft, miss: pointless + draft.miss};
	return rated(job, draft, job.target.longest.most, true) ?? {...draft, miss: draft.miss + 1};
}

function costOf({target}: Job, {miss, lights, rating}: Rated): number {
	const narrows = rating.forced.length < target.forced.least ? rating.narrows.length : 0;
	return miss + lights.length * weights.light + narrows * weights.narrow + rating.longest * weights.longest;
}

function neighbourOf(job: Job, from: Rated): Rated | undefined {
	job.budget.left -= job.frame.area * 4;
	const draft = varied(job, from, from.rating);
	return draft && rated(job, draft);
}

/** Varies a draft, keeping each change that leaves it fair and no worse, until it meets the target or stops gaining. */
export function climb(job: Job, from: Rated): Rated {
	let [current, cost] = [from, Number.POSITIVE_INFINITY];
	let best: Rated | undefined;
	// After the rules have proved needless, the slow checks wait for a lower leak, or for several more changes.
	let mostLeak = 1;
	for (let idle = 0, next: Rated | undefined = from; idle < patience; idle++, next = neighbourOf(job, current)) {
		const leak = next && costOf(job, next) <= cost ? leakOf(job, next) : Number.POSITIVE_INFINITY;
		const nextCost = next ? costOf(job, next) + leak * weights.leak : leak;
		if (next && nextCost <= cost) {
			if (nextCost < cost - weights.gain) idle = 0;
			[current, cost, mostLeak] = [next, nextCost, Math.min(1, mostLeak + 0.01)];
			if (next.miss === 0 && leak < mostLeak) {
				const result = checked(job, next === from ? next : dimmed(job, next));
				if (result.miss === 0) return result;
				if (result.miss >= pointless) mostLeak = leak - 0.05;
				if (!best || result.miss < best.miss) best = result;
			}
		}
		if (job.budget.left <= 0) break;
	}
	return best && best.miss <= current.miss + 1 ? best : checked(job, current);
}

/** From a room that meets its target, the one of most worth, up to `enough`, that these steps find and that meets it too. */
export function polished(
	job: Job,
	from: Rated,
	worthOf: (draft: Rated) => number,
	steps: number,
	enough = Number.POSITIVE_INFINITY,
): Rated {
	const last = job.budget.left - steps;
	let [best, bestWorth] = [from, worthOf(from)];
	let current = from;
	while (job.budget.left > last && bestWorth < enough) {
		const next = neighbourOf(job, current);
		const worth = next?.miss === 0 ? worthOf(next) : -1;
		if (!next || worth < bestWorth) continue;
		const result = worth > bestWorth ? checked(job, next) : undefined;
		if (!result) current = next;
		else if (result.miss === 0) [best, current, bestWorth] = [result, result, worthOf(result)];
	}
	return best;
}
