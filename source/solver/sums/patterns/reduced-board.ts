import {type Cell, cellsAround, eightAround, type Size} from '../../../board/grid.js';
import type {Position} from '../position.js';

/** A number, less the mines that are known around it. */
export type Reduced = {
	readonly cell: Cell;
	readonly shown: number;
	readonly need: number;
	/** Its neighbours that are still undecided. There is at least one. */
	readonly cells: readonly Cell[];
};

/** The numbers of a board, as one who looks for patterns reads them. */
export type ReducedBoard = Size & {readonly clueAt: (cell: Cell) => Reduced | undefined};

/** The least and the most that each cell can hold, as a prover keeps them. */
type Bounds = {readonly low: Uint8Array; readonly high: Uint8Array};

/** Good until the bounds change. Only the numbers that are asked for are read. */
export function readingOf(size: Size, shownAt: (cell: Cell) => number | undefined, {low, high}: Bounds): ReducedBoard {
	const read = new Map<Cell, Reduced | undefined>();
	const reduced = (cell: Cell): Reduced | undefined => {
		const shown = shownAt(cell);
		if (!shown) return undefined;
		const around = cellsAround(size, cell, eightAround);
		const cells = around.filter(other => low[other] !== high[other]);
		const need = around.reduce((left, other) => left - low[other]!, shown);
		return cells.length > 0 ? {cell, shown, need, cells} : undefined;
	};
	const clueAt = (cell: Cell): Reduced | undefined => {
		if (!read.has(cell)) read.set(cell, reduced(cell));
		return read.get(cell);
	};
	return {width: size.width, height: size.height, clueAt};
}

export function readingOfPosition(position: Position, bounds: Bounds): ReducedBoard {
	const sums = new Map(position.clues.map(({source, sum}) => [source.index, sum]));
	return readingOf(position, cell => sums.get(cell), bounds);
}
