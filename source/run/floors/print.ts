import {rowsOf} from '../../board/field.js';
import {type Cell, cellsOf} from '../../board/grid.js';
import {bitOf} from '../sides.js';
import {isRoom, type Plan, patternAt} from './plan.js';

/** A letter a room, with "-" and "|" for doors. */
export function planLines(plan: Plan, letterAt = (cell: Cell) => plan.kinds[cell]): string[] {
	const hasDoor = (cell: Cell, side: 'E' | 'S'): boolean =>
		isRoom(plan, cell) && (patternAt(plan, cell) & bitOf[side]) > 0;
	const wide = {width: plan.width * 2, height: plan.height};
	const rooms = rowsOf(
		wide,
		cellsOf(plan)
			.map(cell => letterAt(cell) + (hasDoor(cell, 'E') ? '-' : ' '))
			.join(''),
	);
	const links = rowsOf(
		wide,
		cellsOf(plan)
			.map(cell => (hasDoor(cell, 'S') ? '| ' : '  '))
			.join(''),
	);
	return rooms
		.flatMap((row, y) => [row, links[y] ?? ''])
		.slice(0, -1)
		.map(line => line.trimEnd());
}
