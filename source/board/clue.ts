import type {Cell} from './grid.js';

/**
 * What a plain clue shows: the sum of the weights in the cells that it counts, which are those from `start` up to
 * `end`. The weights are read from whatever holds them, so that a hot loop need allocate nothing.
 */
export function plainClue<Holder>(
	holder: Holder,
	weightIn: (holder: Holder, cell: Cell) => number,
	cells: ArrayLike<Cell>,
	start = 0,
	end = cells.length,
): number {
	let sum = 0;
	for (let index = start; index < end; index++) sum += weightIn(holder, cells[index] as Cell);
	return sum;
}
