import type {Board} from '../board/board.js';
import {type Field, neighboursOf} from '../board/field.js';
import {areaOf, type Cell, cellAt, eightAround, type Point, type Size} from '../board/grid.js';
import type {Random} from '../board/random.js';
import {type Pattern, type Side, sidesOf} from './sides.js';

/** What a kind is told of the room that it has to deal. */
export type Site = {
	readonly depth: number;
	/** The setting: the percentage of trapped tiles on the first floor. */
	readonly traps: number;
	readonly pattern: Pattern;
	/** The number of runes that its door promises. */
	readonly runes: number;
	readonly random: Random;
};

/** `offset` is the column of a door in the north or south wall, and the row of one in the east or west wall. */
export type Door = {readonly side: Side; readonly offset: number};

/** A room with no traps in it yet. */
export type Shell = {readonly field: Field; readonly doors: readonly Door[]};

/** A room as the rogue first finds it, with the landings at its doors open. */
export type DealtRoom = {readonly board: Board; readonly doors: readonly Door[]; readonly runes: readonly Cell[]};

export const largestRoomSide = 13;
const cornerMargin = 2;

export function wallLength({width, height}: Size, side: Side): number {
	return side === 'N' || side === 'S' ? width : height;
}

export function insideDoor(size: Size, {side, offset}: Door): Cell {
	const x = {N: offset, E: size.width - 1, S: offset, W: 0}[side];
	const y = {N: 0, E: offset, S: size.height - 1, W: offset}[side];
	return cellAt(size, x, y);
}

export function shellOf({pattern, random}: Site, size: Size, neighbours: readonly Point[] = eightAround): Shell {
	const doors = sidesOf(pattern).map(side => ({
		side,
		offset: cornerMargin + random.below(wallLength(size, side) - 2 * cornerMargin),
	}));
	return {field: {...size, tiles: '.'.repeat(areaOf(size)), neighbours}, doors};
}

/** The tile inside each door, and those that its clue counts. */
export function landingsOf({field, doors}: Shell): Cell[] {
	return doors.map(door => insideDoor(field, door)).flatMap(cell => [cell, ...neighboursOf(field, cell)]);
}
