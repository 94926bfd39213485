import type {RoomKind} from '../model/kind.js';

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
