import type {Draft} from './draft.js';
import {needsItsRules} from './matter.js';
import {asNeedless, type Checked, checked, type Doubts, type Rated, rated} from './merit.js';
import type {RoomOrder} from './order.js';
import {varied} from './vary.js';
import {ratingOf} from './way.js';

/**
 * A draft is given up when it has not gained `gain` for `patience` steps, and as many again for each point of effort that
 * is due. A change may cost `tolerance`, so that the climb does not stop on the first knoll.
 */
const pace = {patience: 15_000, gain: 0.1, tolerance: 0.5};

/**
 * Varies a draft, keeping each change that leaves it fair and hardly worse, until it meets the order or stops gaining.
 * Undefined where it ends no better than `rival`.
 */
export function climb(order: RoomOrder, from: Rated, rival?: Checked): Checked | undefined {
	const {job} = from;
	let doubts: Doubts = {ofEffort: false, ofNeed: false};
	let current = from;
	const isTaken = (draft: Draft | undefined): boolean => {
		const next = draft && rated(job, order, draft, doubts, current.cost + pace.tolerance, current);
		current = next ?? current;
		return next !== undefined;
	};
	for (const light of from.lights) {
		const {ground, lights} = current;
		if (lights.length > 1) isTaken({ground, lights: lights.filter(cell => cell !== light)});
	}

	const patience = pace.patience * (1 + order.effort.least);
	let [lowest, gainedAt] = [current.cost, job.budget.left];
	let nearest: Rated | undefined;
	for (let isNew = true; ; ) {
		if (current.cost < lowest - pace.gain) [lowest, gainedAt] = [current.cost, job.budget.left];
		if (isNew && current.miss === 0 && !current.isNeedless) {
			const result = checked(job, order, current, true);
			if (result?.miss !== 0) {
				doubts = {...doubts, ofEffort: true};
				current = rated(job, order, current, doubts, Number.POSITIVE_INFINITY) ?? current;
			} else if (needsItsRules(job, current)) return result;
			else [doubts, current] = [{...doubts, ofNeed: true}, asNeedless(current)];
			lowest = current.cost;
		}
		if (!current.isNeedless && current.miss > 0 && current.miss <= (nearest ?? current).miss) nearest = current;
		if (job.budget.left <= Math.max(0, gainedAt - patience)) break;
		job.budget.left -= job.frame.area * 2;
		isNew = isTaken(varied(job, current, ratingOf(current.legs).effort > order.effort.most));
	}
	// The climb may have wandered from the draft that came nearest.
	current = nearest ?? current;
	if (rival?.needsItsRules && rival.miss <= current.miss) return undefined;
	return checked(job, order, current, !current.isNeedless && needsItsRules(job, current));
}
