import type {Draft} from './draft.js';
import type {Job} from './job.js';
import {leakOf, needsItsRules} from './matter.js';
import {mended} from './mend.js';
import type {RoomOrder} from './order.js';
import {exactWay} from './rate-room.js';
import {type Trail, trailOf} from './trail.js';
import {digsIn, type Leg, type Rating, ratingOf, tidiedIn} from './way.js';

/** A fair draft, rated in haste. `miss` is 0 where it seems to meet the order, and `cost` adds what is only wished for. */
export type Rated = Trail & {
	readonly job: Job;
	readonly miss: number;
	readonly cost: number;
	/** Names the positions where leaps stick without the law or the totals. Undefined where they clear the room. */
	readonly stall: number | undefined;
	readonly isNeedless: boolean;
};

/** A fair draft, as the hints play it. */
export type Checked = Draft & {
	readonly job: Job;
	readonly rating: Rating;
	readonly miss: number;
	readonly needsItsRules: boolean;
};

/** What a hasty rating may skip, until a check has shown it wrong. */
export type Doubts = {readonly ofEffort: boolean; readonly ofNeed: boolean};

/**
 * Against a point of effort too few. One too many costs more, since the lulls and the leak reward every leap. A room that
 * shows little on entry is the likeliest to need both a law and totals.
 */
const costs = {excess: 1.2, tidied: 20, lulls: 1, light: 0.2, lightWithBoth: 1, leak: 3, needless: 3, offGrade: 2};
/** The digs that are left may bring in effort at so many times the rate that is due, and one deep step besides. */
const hope = {rate: 2, step: 3};

/** How far a way is from the order; or, with digs `left`, how far it is likely to end at the least. */
function missOf(order: RoomOrder, legs: readonly Leg[], left: number): number {
	const {effort, longest, tricks} = ratingOf(legs);
	const {least, most} = order.effort;
	const digs = digsIn(legs, left);
	const toCome = left > 0 ? (least * hope.rate * left) / digs + hope.step : 0;
	let miss = Math.max(0, least - effort - toCome, (effort - most) * costs.excess) + Math.max(0, longest - order.facts);
	// Chains of leaps add to the effort, but are not what such an order is for.
	if (left === 0 && order.facts > 2 && !tricks.some(({isDeep}) => isDeep)) miss++;
	for (const leg of legs) miss += Math.max(0, tidiedIn(leg) / digs - order.tidied) * costs.tidied;
	return miss;
}

/** The miss by which whole rooms are compared. Of two that miss, the one of the right effort is the nearer. */
function shortfallOf(order: RoomOrder, legs: readonly Leg[]): number {
	const {effort} = ratingOf(legs);
	return missOf(order, legs, 0) + (effort < order.effort.least || effort > order.effort.most ? costs.offGrade : 0);
}

/** The sum of the squares of the legs' shares, which is low where leaps are spread. The entry counts twice. */
function lullsOf(legs: readonly Leg[], left: number): number {
	const digs = digsIn(legs, left);
	return legs.reduce((sum, {dug}, at) => sum + (dug.length / digs) ** 2 * (at === 0 ? 2 : 1), 0);
}

export function asNeedless(draft: Rated): Rated {
	return draft.isNeedless ? draft : {...draft, isNeedless: true, cost: draft.cost + costs.needless};
}

/** Undefined for a draft that is not fair, or costs over `most`. `like` is a draft that differs little. */
export function rated(
	job: Job,
	order: RoomOrder,
	draft: Draft,
	doubts: Doubts,
	most: number,
	like?: Rated,
): Rated | undefined {
	const {law, showsTotals} = job.frame.rules;
	const lightCost = law && showsTotals ? costs.lightWithBoth : costs.light;
	const costOf = ({lights}: Draft, legs: readonly Leg[], left: number): number =>
		missOf(order, legs, left) + lullsOf(legs, left) * costs.lulls + lights.length * lightCost;
	const isHopeless = (legs: readonly Leg[], left: number): boolean => costOf(draft, legs, left) > most;
	const how = {facts: order.facts, isCareful: doubts.ofEffort, like, isHopeless};
	const first = trailOf(job, draft, how);
	const trail = first?.left && like ? mended(job, order, first, like, how) : first;
	if (trail?.left !== 0) return undefined;
	const own = costOf(trail, trail.legs, 0);
	const {leak, stall} = leakOf(job, trail, (most - own) / costs.leak);
	const cost = own + leak * costs.leak;
	if (cost > most) return undefined;
	const result = {...trail, job, miss: shortfallOf(order, trail.legs), cost, stall, isNeedless: false};
	const isNeedless =
		stall === undefined || (stall === like?.stall ? like.isNeedless : doubts.ofNeed && !needsItsRules(job, trail));
	if (!isNeedless) return result;
	return cost + costs.needless > most ? undefined : asNeedless(result);
}

/** Rates a draft as `gradeRoom` will. Undefined where short steps do not clear it. */
export function checked(job: Job, order: RoomOrder, {ground, lights}: Draft, needs: boolean): Checked | undefined {
	const {legs, left} = exactWay(job, {ground, lights});
	if (left > 0) return undefined;
	return {job, ground, lights, rating: ratingOf(legs), miss: shortfallOf(order, legs), needsItsRules: needs};
}

export function isBetter(room: Checked, other: Checked): boolean {
	return (Number(other.needsItsRules) - Number(room.needsItsRules) || room.miss - other.miss) < 0;
}
