import {areaOf, type Cell, cellsOf, type Size} from '../../board/grid.js';
import {bitOf, type DoorPattern, opposite, patternCount, type Side, sides, sidesOf} from '../sides.js';
import {beside} from './plan.js';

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

function mayTouch(one: Placed, other: Placed): boolean {
	return !one.neverTouches?.includes(other.id) && !other.neverTouches?.includes(one.id);
}

function mayJoin(one: Placed, other: Placed): boolean {
	const opensOff = (from: Placed, to: Placed): boolean => from.opensOnlyOff?.includes(to.id) ?? true;
	return mayTouch(one, other) && opensOff(one, other) && opensOff(other, one);
}

/** A set of door patterns: a bit for each of the sixteen. */
type PatternSet = number;

/** What each cell of a floor may still be. A tile is a kind with a pattern of doors. Changed in place. */
export type Wave<Kind extends Placed = Placed> = Size & {
	/** Elsewhere in a wave, a kind is its index here. */
	readonly kinds: readonly Kind[];
	readonly isRoom: (cell: Cell) => boolean;
	/** For each cell, and within it for each kind, the patterns still possible. */
	readonly tiles: Uint16Array;
	/** For each kind, those that may lie behind a door of it, and behind a wall. */
	readonly joins: readonly (readonly number[])[];
	readonly touches: readonly (readonly number[])[];
	/** Cells that have lost tiles since their neighbours last heard of it. */
	readonly pending: Set<Cell>;
};

const withDoor: Record<Side, PatternSet> = {N: 0xaaaa, E: 0xcccc, S: 0xf0f0, W: 0xff00};
const anyPattern: PatternSet = 0xffff;
const anyKind = (): boolean => true;

export function patternsWhere(test: (pattern: DoorPattern) => boolean): PatternSet {
	let set = 0;
	for (let pattern = 0; pattern < patternCount; pattern++) {
		if (test(pattern)) set |= 1 << pattern;
	}
	return set;
}

export function patternsAt({tiles, kinds}: Wave, cell: Cell, kind: number): PatternSet {
	return tiles[cell * kinds.length + kind] as PatternSet;
}

/** The kinds that a cell may still be. */
export function kindsAt<Kind extends Placed>(wave: Wave<Kind>, cell: Cell): Kind[] {
	return wave.kinds.filter((_, kind) => patternsAt(wave, cell, kind) !== 0);
}

/** Whether a cell may still be one of these kinds, with one of these patterns. */
function mayBe(wave: Wave, cell: Cell, kinds: readonly number[], patterns: PatternSet): boolean {
	for (const kind of kinds) {
		if (patternsAt(wave, cell, kind) & patterns) return true;
	}
	return false;
}

function ban(wave: Wave, cell: Cell, kind: number, banned: PatternSet): void {
	const patterns = patternsAt(wave, cell, kind);
	if ((patterns & banned) === 0) return;
	wave.tiles[cell * wave.kinds.length + kind] = patterns & ~banned;
	wave.pending.add(cell);
}

/** Bans every tile of a cell but those of these kinds and patterns. */
export function restrict<Kind extends Placed>(
	wave: Wave<Kind>,
	cell: Cell,
	allows: (kind: Kind) => boolean,
	patterns: PatternSet = anyPattern,
): void {
	wave.kinds.forEach((kind, index) => {
		ban(wave, cell, index, allows(kind) ? ~patterns : anyPattern);
	});
}

/** Every room may be anything that has a door, and no door into rock. */
export function freshWave<Kind extends Placed>(
	kinds: readonly Kind[],
	{width, height}: Size,
	isRoom: (cell: Cell) => boolean,
): Wave<Kind> {
	const size = {width, height};
	const fellows = (fits: typeof mayJoin): number[][] =>
		kinds.map(kind => kinds.flatMap((other, index) => (fits(kind, other) ? index : [])));
	const wave: Wave<Kind> = {
		...size,
		kinds,
		isRoom,
		tiles: new Uint16Array(areaOf(size) * kinds.length),
		joins: fellows(mayJoin),
		touches: fellows(mayTouch),
		pending: new Set(),
	};
	const oneDoor = patternsWhere(pattern => sidesOf(pattern).length === 1);
	const someDoor = patternsWhere(pattern => pattern > 0);
	const shapes = kinds.map(kind => (kind.isDeadEnd ? oneDoor : someDoor));
	for (const cell of cellsOf(size).filter(isRoom)) {
		wave.tiles.set(shapes, cell * kinds.length);
		wave.pending.add(cell);
		for (const side of sides) {
			const other = beside(size, cell, side);
			if (other === undefined || !isRoom(other)) restrict(wave, cell, anyKind, ~withDoor[side]);
		}
	}
	return wave;
}

/** The sides on which a cell has a door whatever it turns out to be. */
export function sureDoors(wave: Wave, cell: Cell): DoorPattern {
	const patterns = wave.kinds.reduce((all, _, kind) => all | patternsAt(wave, cell, kind), 0);
	return sides.reduce((sure, side) => (patterns & ~withDoor[side] ? sure : sure | bitOf[side]), 0);
}

/** Bans the tiles that fit nothing left beside them, until none is left to ban. Returns the cells that it visited. */
export function propagate(wave: Wave): Cell[] {
	const visited: Cell[] = [];
	for (const cell of wave.pending) {
		wave.pending.delete(cell);
		visited.push(cell);
		for (const side of sides) {
			const other = beside(wave, cell, side);
			if (other === undefined || !wave.isRoom(other)) continue;
			const facing = withDoor[opposite[side]];
			for (let kind = 0; kind < wave.kinds.length; kind++) {
				if (patternsAt(wave, other, kind) === 0) continue;
				if (!mayBe(wave, cell, wave.joins[kind] ?? [], withDoor[side])) ban(wave, other, kind, facing);
				if (!mayBe(wave, cell, wave.touches[kind] ?? [], ~withDoor[side])) ban(wave, other, kind, ~facing);
			}
		}
	}
	return visited;
}
