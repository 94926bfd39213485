import type {Range} from '../../../text/range.js';
import type {Draft, Job} from './draft.js';
import {opensHidden} from './lights.js';
import {leakOf, needsItsRules} from './matter.js';
import {type How, type Rating, rate} from './rate.js';
import {varied} from './vary.js';

/** A fair draft. `miss` is how far its rating is from the target. */
export type Rated = Draft & {readonly rating: Rating; readonly miss: number};

/** Changes without gain before a draft is given up. */
const patience = 150;
/** A change may cost this much, so that the climb does not stop on the first knoll. */
const tolerance = 0.1;
/** Against a miss of one leap. */
const weights = {longest: -0.3, leak: 3, openHidden: 3, gain: 0.1};
/** The miss of a room that can do without its law or its totals, which is worse than any other. */
export const pointless = 1000;

function outside(value: number, {least, most}: Range): number {
	return Math.max(0, least - value, value - most);
}

export function missOf(job: Job, draft: Draft, {forced, longest}: Rating): number {
	const exposure = opensHidden(job, draft) ? weights.openHidden : 0;
	return outside(forced.length, job.target.forced) + outside(longest, job.target.longest) + exposure;
}

export function rated(job: Job, draft: Draft, how: How = {}): Rated | undefined {
	const rating = rate(job, draft, how);
	if (!rating) return undefined;
	return {ground: draft.ground, lights: draft.lights, rating, miss: missOf(job, draft, rating)};
}

/** Puts out each light that can go without taking the room further from its target. */
export function dimmed(job: Job, from: Rated): Rated {
	let best = from;
	for (const light of from.lights) {
		if (job.lit.includes(light) || best.lights.length === 1) continue;
		const next = rated(
			job,
			{ground: best.ground, lights: best.lights.filter(cell => cell !== light)},
			{like: best.rating.trail},
		);
		if (next && next.miss <= best.miss) best = next;
	}
	return best;
}

/** Rates a draft by the checks that are too slow for every change. */
function checked(job: Job, draft: Rated): Rated {
	if (!needsItsRules(job, draft)) return {...draft, miss: pointless + draft.miss};
	return rated(job, draft, {isExact: true}) ?? {...draft, miss: draft.miss + 1};
}

function costOf({lightCost, lullCost}: Job, {miss, lights, rating}: Rated): number {
	return miss + lights.length * lightCost + rating.longest * weights.longest + rating.lulls * lullCost;
}

function neighbourOf(job: Job, from: Rated): Rated | undefined {
	job.budget.left -= job.frame.area * 4;
	const draft = varied(job, from, from.rating);
	return draft && rated(job, draft, {like: from.rating.trail});
}

/** Varies a draft, keeping each change that leaves it fair and hardly worse, until it meets the target or stops gaining. */
export function climb(job: Job, from: Rated, mostDoubts = Number.POSITIVE_INFINITY): Rated {
	let [current, cost] = [from, Number.POSITIVE_INFINITY];
	let best: Rated | undefined;
	// After the rules have proved needless, the slow checks wait for a lower leak, or for several more changes.
	let mostLeak = 1;
	let doubts = 0;
	let lowest = cost;
	for (let idle = 0, next: Rated | undefined = from; idle < patience; idle++, next = neighbourOf(job, current)) {
		const leak =
			next && costOf(job, next) <= cost + tolerance
				? leakOf(job, next, 2, (cost + tolerance - costOf(job, next)) / weights.leak)
				: Number.POSITIVE_INFINITY;
		const nextCost = next ? costOf(job, next) + leak * weights.leak : leak;
		if (next && nextCost <= cost + tolerance) {
			if (nextCost < lowest - weights.gain) [idle, lowest] = [0, nextCost];
			[current, cost, mostLeak] = [next, nextCost, Math.min(1, mostLeak + 0.01)];
			if (next.miss === 0 && leak < mostLeak) {
				const result = checked(job, next === from ? next : dimmed(job, next));
				if (result.miss === 0) return result;
				if (!best || result.miss < best.miss) best = result;
				if (result.miss >= pointless) {
					if (++doubts >= mostDoubts) return best;
					mostLeak = leak - 0.05;
				}
			}
		}
		if (job.budget.left <= 0) break;
	}
	return best && best.miss <= current.miss + 1 ? best : checked(job, current);
}

/** From a room that needs its rules, the nearest to the target that this finds and that still needs them. */
export function hardened(job: Job, from: Rated): Rated {
	let [best, current] = [from, from];
	const mostLeak = Math.min(0.95, leakOf(job, from, 2));
	for (let idle = 0; idle < patience && best.miss > 0 && job.budget.left > 0; idle++) {
		job.budget.left -= job.frame.area * 4;
		const draft = varied(job, current, current.rating);
		const next =
			draft && leakOf(job, draft, 2, mostLeak) <= mostLeak
				? rated(job, draft, {like: current.rating.trail})
				: undefined;
		if (!next || costOf(job, next) > costOf(job, current)) continue;
		if (next.rating.longest > 2 && leakOf(job, next, next.rating.longest, mostLeak) > mostLeak) continue;
		const isNearer = next.miss < current.miss;
		current = next;
		if (!isNearer) continue;
		const result = checked(job, next);
		if (result.miss >= pointless) current = best;
		else if (result.miss < best.miss) [best, current, idle] = [result, result, 0];
	}
	return best;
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
		const worth = next?.miss === 0 ? worthOf(next) : Number.NEGATIVE_INFINITY;
		if (!next || worth < bestWorth) continue;
		const result = worth > bestWorth ? checked(job, next) : undefined;
		if (!result) current = next;
		else if (result.miss === 0) [best, current, bestWorth] = [result, result, worthOf(result)];
	}
	return best;
}
