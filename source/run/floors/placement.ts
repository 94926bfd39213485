import type {Floor} from '../model/run.js';
import type {RoomKind} from '../ruleset/kind.js';
import {kindsOnFloor, type Ruleset} from '../ruleset/ruleset.js';

export type KindSet = ReadonlySet<RoomKind>;

/** All that the collapse needs to know of a kind of room. */
export type Placed = Pick<RoomKind, 'id' | 'weight' | 'neverTouches' | 'opensOnlyOff' | 'isDeadEnd'>;

export function mayTouch(one: Placed, other: Placed): boolean {
	return !one.neverTouches?.includes(other.id) && !other.neverTouches?.includes(one.id);
}

export function mayJoin(one: Placed, other: Placed): boolean {
	const opensOff = (from: Placed, to: Placed): boolean => from.opensOnlyOff?.includes(to.id) ?? true;
	return mayTouch(one, other) && opensOff(one, other) && opensOff(other, one);
}

/** A floor opens in a plain room: gifts and dead ends have to be found. */
export function isEntranceKind(kind: RoomKind): boolean {
	return !kind.isDeadEnd && !kind.gifts && !kind.isNeverEntrance;
}

/** The kinds that stand at the numbers of steps from the stairs that some kind names, 0 included; and at any other. */
export type Rings = {readonly named: ReadonlyMap<number, KindSet>; readonly elsewhere: KindSet};

export function ringsOn(ruleset: Ruleset, floor: Floor): Rings {
	const kinds = kindsOnFloor(ruleset, floor);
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
