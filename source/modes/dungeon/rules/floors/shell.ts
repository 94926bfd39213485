import {type Field, neighboursOf} from '../../../../board/field.js';
import {areaOf, type Cell, cellAt, eightAround, type Point, type Size} from '../../../../board/grid.js';
import {type Door, type Side, sidesOf} from '../../../../run/sides.js';
import type {Site} from '../model/kind.js';

/** A room with no traps in it yet. */
export type Shell = {readonly field: Field; readonly doors: readonly Door[]};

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
