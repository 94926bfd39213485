import {areaOf, type Cell, cellsOf, type Size} from '../board/grid.js';
import {type KindSet, kindsWhere, mayJoin, mayTouch} from './placement.js';
import {beside} from './plan.js';
import {roomKinds} from './rooms/index.js';
import {bitOf, opposite, type Pattern, patternCount, type Side, sides, sidesOf} from './sides.js';

/** A set of door patterns: a bit for each of the sixteen. */
export type PatternSet = number;

/** What each cell of a floor may still be. A tile is a kind with a pattern of doors. Changed in place. */
export type Wave = Size & {
	readonly isRoom: (cell: Cell) => boolean;
	/** For each cell, and within it for each kind, the patterns still possible. */
	readonly tiles: Uint16Array;
	/** For each kind, those that may lie behind a door of it, and behind a wall. */
	readonly joins: readonly KindSet[];
	readonly touches: readonly KindSet[];
	/** Cells that have lost tiles since their neighbours last heard of it. */
	readonly pending: Set<Cell>;
};

const withDoor: Record<Side, PatternSet> = {N: 0xaaaa, E: 0xcccc, S: 0xf0f0, W: 0xff00};
const anyPattern: PatternSet = 0xffff;
export const anyKind: KindSet = -1;

export function patternsWhere(test: (pattern: Pattern) => boolean): PatternSet {
	let set = 0;
	for (let pattern = 0; pattern < patternCount; pattern++) {
		if (test(pattern)) set |= 1 << pattern;
	}
	return set;
}

export function patternsAt({tiles}: Wave, cell: Cell, kind: number): PatternSet {
	return tiles[cell * roomKinds.length + kind] as PatternSet;
}

/** The kinds that a cell may still be with one of these patterns. */
export function kindsAt(wave: Wave, cell: Cell, patterns: PatternSet = anyPattern): KindSet {
	let kinds = 0;
	for (let kind = 0; kind < roomKinds.length; kind++) {
		if (patternsAt(wave, cell, kind) & patterns) kinds |= 1 << kind;
	}
	return kinds;
}

function ban(wave: Wave, cell: Cell, kind: number, banned: PatternSet): void {
	const patterns = patternsAt(wave, cell, kind);
	if ((patterns & banned) === 0) return;
	wave.tiles[cell * roomKinds.length + kind] = patterns & ~banned;
	wave.pending.add(cell);
}

/** Bans every tile of a cell but those of these kinds and patterns. */
export function restrict(wave: Wave, cell: Cell, kinds: KindSet, patterns: PatternSet = anyPattern): void {
	for (let kind = 0; kind < roomKinds.length; kind++) {
		ban(wave, cell, kind, kinds & (1 << kind) ? ~patterns : anyPattern);
	}
}

/** Every room may be anything that has a door, and no door into rock. */
export function freshWave({width, height}: Size, isRoom: (cell: Cell) => boolean): Wave {
	const size = {width, height};
	const wave: Wave = {
		...size,
		isRoom,
		tiles: new Uint16Array(areaOf(size) * roomKinds.length),
		joins: roomKinds.map(kind => kindsWhere(other => mayJoin(kind, other))),
		touches: roomKinds.map(kind => kindsWhere(other => mayTouch(kind, other))),
		pending: new Set(),
	};
	const oneDoor = patternsWhere(pattern => sidesOf(pattern).length === 1);
	const someDoor = patternsWhere(pattern => pattern > 0);
	const shapes = roomKinds.map(kind => (kind.isDeadEnd ? oneDoor : someDoor));
	for (const cell of cellsOf(size).filter(isRoom)) {
		wave.tiles.set(shapes, cell * roomKinds.length);
		wave.pending.add(cell);
		for (const side of sides) {
			const other = beside(size, cell, side);
			if (other === undefined || !isRoom(other)) restrict(wave, cell, anyKind, ~withDoor[side]);
		}
	}
	return wave;
}

/** The sides on which a cell has a door whatever it turns out to be. */
export function sureDoors(wave: Wave, cell: Cell): Pattern {
	return sides.reduce((sure, side) => (kindsAt(wave, cell, ~withDoor[side]) ? sure : sure | bitOf[side]), 0);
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
			const doored = kindsAt(wave, cell, withDoor[side]);
			const walled = kindsAt(wave, cell, ~withDoor[side]);
			const facing = withDoor[opposite[side]];
			for (let kind = 0; kind < roomKinds.length; kind++) {
				if (((wave.joins[kind] as KindSet) & doored) === 0) ban(wave, other, kind, facing);
				if (((wave.touches[kind] as KindSet) & walled) === 0) ban(wave, other, kind, ~facing);
			}
		}
	}
	return visited;
}
