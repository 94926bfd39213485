import type {Cell} from '../../../../board/grid.js';
import {type Random, randomFrom} from '../../../../board/random.js';
import {collapse} from '../../../../run/floors/collapse.js';
import {type Plan, rock, stepsBetween} from '../../../../run/floors/plan.js';
import {growTree} from '../../../../run/floors/tree.js';
import type {RoomKind} from '../model/kind.js';
import type {Floor} from '../model/run.js';
import {kindsOnFloor, type Ruleset} from '../ruleset.js';

export type KindSet = ReadonlySet<RoomKind>;

/** A floor opens in a plain room: gifts and dead ends have to be found. */
export function isEntranceKind(kind: RoomKind): boolean {
	return !kind.isDeadEnd && !kind.gifts;
}

/** The kinds that stand at the numbers of steps from the stairs that some kind names, 0 included; and at any other. */
export type Rings = {readonly named: ReadonlyMap<number, KindSet>; readonly elsewhere: KindSet};

export function ringsOf(kinds: readonly RoomKind[]): Rings {
	const named = new Map<number, Set<RoomKind>>();
	for (const kind of kinds) {
		const steps = kind.isExit ? 0 : kind.ring;
		if (steps !== undefined) named.set(steps, (named.get(steps) ?? new Set<RoomKind>()).add(kind));
	}
	return {named, elsewhere: new Set(kinds.filter(kind => !kind.isExit))};
}

export function ringKinds({named, elsewhere}: Rings, steps: number): KindSet {
	return named.get(steps) ?? elsewhere;
}

const mostAttempts = 100;

function attemptPlan(ruleset: Ruleset, floor: Floor, random: Random): Plan | undefined {
	const size = {width: floor.floorSize, height: floor.floorSize};
	const tree = growTree(size, random);
	const {entrance, stairs} = tree;
	const kinds = kindsOnFloor(ruleset, floor.depth);
	const rings = ringsOf(kinds);
	const mayBe = (room: Cell, kind: RoomKind): boolean =>
		ringKinds(rings, stepsBetween(size, room, stairs)).has(kind) && (room !== entrance || isEntranceKind(kind));
	const laid = collapse(kinds, tree, mayBe, random);
	return (
		laid && {...size, entrance, stairs, kinds: laid.kinds.map(kind => kind?.letter ?? rock).join(''), doors: laid.doors}
	);
}

/** Lays a floor by wave function collapse, from the seed, the size of floors, the depth and the kinds it may hold. */
export function layFloor(ruleset: Ruleset, floor: Floor): Plan {
	const random = randomFrom(floor.seed, 'floor', floor.depth);
	for (let attempt = 0; attempt < mostAttempts; attempt++) {
		const plan = attemptPlan(ruleset, floor, random);
		if (plan) return plan;
	}
	throw new Error(`The rules of the room kinds contradict each other on floor ${floor.depth}.`);
}
