import type {Random} from '../../../board/random.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import {Barren} from '../engine/barren.js';
import {climb} from './climb.js';
import {roomOf} from './draft.js';
import {bestStart, firstDraft, type Leaning, leanDenser} from './first-draft.js';
import type {Means} from './job.js';
import {needsItsRules} from './matter.js';
import {type Checked, checked, isBetter} from './merit.js';
import type {RoomOrder} from './order.js';

export type Dealt = {
	readonly room: RuledRoom;
	/** For a player who takes the easiest move each time: the leaps and deep digs, and what their tricks come to. */
	readonly leaps: number;
	readonly effort: number;
	/** The facts in the longest step of those. */
	readonly longest: number;
	/** Whether it is certain that the room cannot be solved without its law, nor without its totals. */
	readonly needsItsRules: boolean;
	/** Whether that is so, and the rest is as ordered. */
	readonly meetsOrder: boolean;
	readonly steps: number;
};

/** The share of the steps after which new drafts are made to the eased order. */
const beforeEasing = 0.05;

const isMet = (room?: Checked): boolean => room?.miss === 0 && room.needsItsRules;

/** The nearest room to the order that the budget finds. */
function nearest(order: RoomOrder, random: Random, means: Means, leaning: Leaning): Checked | undefined {
	let best: Checked | undefined;
	const easedAt = means.budget.left - order.steps * beforeEasing;
	while (means.budget.left > 0 && !isMet(best)) {
		const now = means.budget.left < easedAt ? {...order, ...order.eased} : order;
		const start = bestStart(now, random, means, leaning);
		const next = start && climb(now, start, best);
		if (next && (!best || isBetter(next, best))) best = next;
		leanDenser(leaning, next?.needsItsRules === false ? 2 : 1);
	}
	return best;
}

/** Leaps alone clear a first draft, so this cannot fail. */
function anyFair(order: RoomOrder, random: Random, means: Means, leaning: Leaning): Checked {
	const [job, draft] = firstDraft(order, random, means, leaning);
	return checked(job, order, draft, needsItsRules(job, draft))!;
}

/**
 * A room that reasoning alone clears from its open tiles. The same order and dice give the same room. Throws an
 * InputError for an order that makes no sense, such as one with no floor for its traps.
 */
export function dealRoom(order: RoomOrder, random: Random): Dealt {
	const {steps, mostSteps} = order;
	const budget = {left: steps};
	const means = {budget, barren: new Barren()};
	const leaning = {density: 0};
	let best = nearest(order, random, means, leaning) ?? anyFair(order, random, means, leaning);
	budget.left += mostSteps - steps;
	if (!best.needsItsRules) {
		const loose = {...order, effort: {...order.effort, least: 1}, tidied: 1};
		const needy = nearest(loose, random, means, leaning);
		if (needy?.needsItsRules) best = checked(needy.job, order, needy, true)!;
	}
	const {leaps, effort, longest} = best.rating;
	return {
		room: roomOf(best.job.frame, best),
		leaps,
		effort,
		longest,
		needsItsRules: best.needsItsRules,
		meetsOrder: isMet(best),
		steps: mostSteps - budget.left,
	};
}
