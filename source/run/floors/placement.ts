/** All that the collapse needs to know of a kind of room. */
export type Placed = {
	readonly id: string;
	/** How often the collapse picks it, against the others that fit. A whole number. */
	readonly weight: number;
	/** Ids of the kinds that are never beside it, with or without a door. */
	readonly neverTouches?: readonly string[];
	/** Ids of the only kinds that its doors lead to. */
	readonly opensOnlyOff?: readonly string[];
	/** It has one door. */
	readonly isDeadEnd?: boolean;
};

export function mayTouch(one: Placed, other: Placed): boolean {
	return !one.neverTouches?.includes(other.id) && !other.neverTouches?.includes(one.id);
}

export function mayJoin(one: Placed, other: Placed): boolean {
	const opensOff = (from: Placed, to: Placed): boolean => from.opensOnlyOff?.includes(to.id) ?? true;
	return mayTouch(one, other) && opensOff(one, other) && opensOff(other, one);
}
