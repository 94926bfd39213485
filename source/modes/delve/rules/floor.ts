/** The plan of a floor, laid by wave function collapse. */
import type {Cell} from '../../../board/grid.js';
import {pick, type Random, randomFrom} from '../../../board/random.js';
import {collapse} from '../../../run/floors/collapse.js';
import {type Plan, passagesOf, rock, walksFrom} from '../../../run/floors/plan.js';
import {growTree} from '../../../run/floors/tree.js';
import type {Placed} from '../../../run/floors/wave.js';
import type {RoomKind} from './state.js';

export const placings: readonly (Placed & {readonly id: RoomKind})[] = [
	{id: 'hall', weight: 10},
	{id: 'champion', weight: 6, neverTouches: ['champion']},
	{id: 'shop', weight: 1},
	{id: 'shrine', weight: 5, neverTouches: ['shrine', 'shop']},
	{id: 'den', weight: 1},
];

/** The shop lies at most so many doors from the entrance. */
export const shopWithin = 2;

export const legend = [
	'A guardian holds the stairs, two fights from the entrance, or three on floor 1.',
	'Each floor has one shop, at most two doors from the entrance.',
	'A champion touches no other. A shrine touches no other, and no shop.',
];

export function kindAt({kinds}: Plan, room: Cell): RoomKind {
	return kinds[room] as RoomKind;
}

export function isPeaceful(kind: RoomKind): boolean {
	return kind === 'shop' || kind === 'shrine';
}

/** The map asks for every room's card. */
const orders = new WeakMap<Plan, readonly Cell[]>();

/** The halls and the champions' rooms, by their distance from the entrance. */
export function fightsInOrder(plan: Plan): readonly Cell[] {
	const isHall = (room: Cell): boolean => room !== plan.stairs && !isPeaceful(kindAt(plan, room));
	const order = orders.get(plan) ?? [...walksFrom(plan, plan.entrance, () => true).keys()].filter(isHall);
	orders.set(plan, order);
	return order;
}

/** For each room, the fewest fights on a way from it to the den: its own included, and those that are over not. */
export function fightsToDen(plan: Plan, visited: readonly Cell[] = []): Map<Cell, number> {
	const fights = new Map([[plan.stairs, 0]]);
	const queue = [plan.stairs];
	for (const room of queue) {
		for (const {to} of passagesOf(plan, room)) {
			const count = (fights.get(room) ?? 0) + Number(!isPeaceful(kindAt(plan, to)) && !visited.includes(to));
			if (count >= (fights.get(to) ?? Number.POSITIVE_INFINITY)) continue;
			fights.set(to, count);
			queue.push(to);
		}
	}
	return fights;
}

function attempt(side: number, isGentle: boolean, random: Random): Plan | undefined {
	const size = {width: side, height: side};
	const tree = growTree(size, random);
	const {entrance, depths} = tree;
	const within = (least: number, most: number): Cell[] =>
		[...depths].flatMap(([cell, depth]) => (depth >= least && depth <= most ? cell : []));
	const stairs = pick(random, within(Math.min(3, Math.max(...depths.values())), 3));
	const shop = pick(random, within(1, shopWithin));
	if (shop === stairs) return undefined;

	const fixed = new Map<Cell, RoomKind>().set(entrance, 'hall').set(stairs, 'den').set(shop, 'shop');
	const free = (room: Cell): RoomKind[] =>
		isGentle && (depths.get(room) ?? 0) < 2 ? ['hall'] : ['hall', 'champion', 'shrine'];
	const mayBe = (room: Cell, {id}: {id: RoomKind}): boolean =>
		fixed.has(room) ? id === fixed.get(room) : free(room).includes(id);
	const laid = collapse(placings, tree, mayBe, random);
	if (!laid) return undefined;
	const plan = {...size, entrance, stairs, kinds: laid.kinds.map(kind => kind?.id ?? rock), doors: laid.doors};
	return (isGentle ? [2, 3] : [2]).includes(fightsToDen(plan).get(entrance) ?? 0) ? plan : undefined;
}

/** On floor 1 a champion or a shrine is never the first thing behind a door that the floor needs. */
export function layFloor(seed: string, depth: number, side: number): Plan {
	const random = randomFrom(seed, 'floor', depth);
	for (;;) {
		const plan = attempt(side, depth === 1, random);
		if (plan) return plan;
	}
}
