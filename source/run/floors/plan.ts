import {type Cell, cellAt, cellsOf, contains, pointOf, type Size} from '../../board/grid.js';
import {type DoorPattern, patternCount, type Side, sidesOf, stepTo} from '../sides.js';

/** A floor as the collapse laid it. Each of its cells is a room or rock. */
export type Plan = Size & {
	readonly entrance: Cell;
	readonly stairs: Cell;
	/** For each cell its kind, or `rock`: ids in the delve, and one string of letters in the dungeon. */
	readonly kinds: string | readonly string[];
	/** A hexadecimal digit a cell: its pattern of doors. */
	readonly doors: string;
};

export const rock = '#';

export function isRoom({kinds}: Plan, cell: Cell): boolean {
	return (kinds[cell] ?? rock) !== rock;
}

export function roomsOf(plan: Plan): Cell[] {
	return cellsOf(plan).filter(cell => isRoom(plan, cell));
}

export function patternAt({doors}: Plan, room: Cell): DoorPattern {
	return Number.parseInt(doors.charAt(room), patternCount);
}

export function beside(size: Size, cell: Cell, side: Side): Cell | undefined {
	const x = (cell % size.width) + stepTo[side][0];
	const y = Math.floor(cell / size.width) + stepTo[side][1];
	return contains(size, x, y) ? cellAt(size, x, y) : undefined;
}

type Passage = {readonly side: Side; readonly to: Cell};

export function passagesOf(plan: Plan, room: Cell): Passage[] {
	return sidesOf(patternAt(plan, room)).map(side => ({side, to: beside(plan, room, side) as Cell}));
}

/** Steps along rows and columns, whatever walls lie between. */
export function stepsBetween(size: Size, from: Cell, to: Cell): number {
	const [fromX, fromY] = pointOf(size, from);
	const [toX, toY] = pointOf(size, to);
	return Math.abs(fromX - toX) + Math.abs(fromY - toY);
}

/** Every room that can be walked to, nearest first, with the way in which the walk to it was heading at its end. */
export function walksFrom(plan: Plan, start: Cell, mayCross: (room: Cell) => boolean): Map<Cell, Side | undefined> {
	const headings = new Map<Cell, Side | undefined>([[start, undefined]]);
	for (const room of headings.keys()) {
		if (!mayCross(room)) continue;
		for (const {side, to} of passagesOf(plan, room)) {
			if (!headings.has(to)) headings.set(to, side);
		}
	}
	return headings;
}
