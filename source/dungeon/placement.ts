import {roomKinds} from './rooms/index.js';
import type {RoomKind} from './rooms/kind.js';

/** A set of kinds: a bit for each, by its place in `roomKinds`. */
export type KindSet = number;

export function kindsWhere(test: (kind: RoomKind) => boolean): KindSet {
	return roomKinds.reduce((set, kind, index) => (test(kind) ? set | (1 << index) : set), 0);
}

export function kindsIn(set: KindSet): RoomKind[] {
	return roomKinds.filter((_, index) => set & (1 << index));
}

export function mayTouch(one: RoomKind, other: RoomKind): boolean {
	return !one.neverTouches?.includes(other.id) && !other.neverTouches?.includes(one.id);
}

export function mayJoin(one: RoomKind, other: RoomKind): boolean {
	const opensOff = (from: RoomKind, to: RoomKind): boolean => from.opensOnlyOff?.includes(to.id) ?? true;
	return mayTouch(one, other) && opensOff(one, other) && opensOff(other, one);
}

/** A floor opens in a plain room: gifts and dead ends have to be found. */
export function entranceKinds(): KindSet {
	return kindsWhere(kind => !kind.isDeadEnd && !kind.gifts);
}

/** The kinds allowed at each number of steps from the stairs. The last entry holds for all greater numbers. */
export function ringsAt(depth: number): KindSet[] {
	const present = kindsWhere(kind => kind.firstDepth <= depth);
	const exits = kindsWhere(kind => kind.isExit === true);
	const anywhere = present & ~exits;
	const widest = Math.max(...roomKinds.map(kind => kind.ring ?? 0));
	const rings = Array.from({length: widest}, (_, index) => present & kindsWhere(kind => kind.ring === index + 1));
	return [exits, ...rings.map(ring => ring || anywhere), anywhere];
}

export function ringKinds(rings: readonly KindSet[], steps: number): KindSet {
	return rings[Math.min(steps, rings.length - 1)] as KindSet;
}
