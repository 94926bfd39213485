import {type Board, covers, flagAt, flagsOf, isOpen, isProven, livingWeight} from '../../board/board.js';
import {isFloor, weightAt} from '../../board/field.js';
import {areaOf, type Cell, cellAt, cellsAround, cellsOf, eightAround, type Point, type Size} from '../../board/grid.js';

/** Where a clue is written: in the cell, or beside the row or column, of this index. */
export type Source = {readonly kind: 'cell' | 'row' | 'column'; readonly index: number};

/** The weights of these hidden cells add up to the sum. */
export type Clue = {readonly source: Source; readonly cells: readonly Cell[]; readonly sum: number};

/** All that the player sees, and nothing more. */
export type Position = Size & {
	readonly neighbours: readonly Point[];
	/** Floor that is not open, flagged or not. */
	readonly hidden: readonly Cell[];
	readonly clues: readonly Clue[];
	/** How many of the hidden cells have each weight, from 0 up. */
	readonly stock: readonly number[];
	/** The weight that each of the player's flags claims. These are opinions. */
	readonly flags: ReadonlyMap<Cell, number>;
	/** The weight under each proven flag. These are facts. */
	readonly proven: ReadonlyMap<Cell, number>;
	/** The greatest weight that is safe to dig: 0 outside a lair. */
	readonly strength: number;
};

/** Every row and then every column, with its cells. */
export function linesOf(size: Size): {source: Source; cells: Cell[]}[] {
	const rows = Array.from({length: size.height}, (_, y) => ({
		source: {kind: 'row', index: y} as const,
		cells: Array.from({length: size.width}, (_, x) => cellAt(size, x, y)),
	}));
	const columns = Array.from({length: size.width}, (_, x) => ({
		source: {kind: 'column', index: x} as const,
		cells: Array.from({length: size.height}, (_, y) => cellAt(size, x, y)),
	}));
	return [...rows, ...columns];
}

export function stockOf(weights: Iterable<number>): number[] {
	const stock = [0];
	for (const weight of weights) {
		while (stock.length <= weight) stock.push(0);
		stock[weight]!++;
	}
	return stock;
}

export function hiddenCellsOf(board: Board): Cell[] {
	const hidden: Cell[] = [];
	for (let cell = 0; cell < board.cover.length; cell++) {
		if (!isOpen(board, cell) && isFloor(board.field, cell)) hidden.push(cell);
	}
	return hidden;
}

/** `mines` is the total of a classic board that is not dealt yet. */
export function positionOf(board: Board, options: {strength?: number; mines?: number} = {}): Position {
	const {field} = board;
	const {width, height, neighbours} = field;
	const hidden = hiddenCellsOf(board);
	const hiddenAround = new Array<Cell[] | undefined>(areaOf(field));
	// Written out, since a review comes here for most moves, before anything is optimised.
	const {cover} = board;
	const {open} = covers;
	for (const cell of hidden) {
		const column = cell % width;
		for (let at = 0; at < neighbours.length; at++) {
			const offset = neighbours[at]!;
			const other = cell + offset[1] * width + offset[0];
			const x = column + offset[0];
			if (other < 0 || other >= cover.length || cover[other] !== open || x < 0 || x >= width) continue;
			hiddenAround[other] ??= [];
			hiddenAround[other]!.push(cell);
		}
	}
	for (const cell of field.fog ?? []) hiddenAround[cell] = undefined;

	const clues: Clue[] = [];
	const addClue = (source: Source, cells: readonly Cell[] = []): void => {
		if (cells.length > 0) clues.push({source, cells, sum: livingWeight(board, cells)});
	};
	hiddenAround.forEach((cells, index) => {
		addClue({kind: 'cell', index}, cells);
	});
	for (const line of field.totals ? linesOf(field) : []) {
		const cells = line.cells.filter(cell => isFloor(field, cell) && !isOpen(board, cell));
		addClue(line.source, cells);
	}

	const flags = new Map<Cell, number>();
	const proven = new Map<Cell, number>();
	for (const cell of flagsOf(board)) (isProven(board, cell) ? proven : flags).set(cell, flagAt(board, cell));

	const {mines, strength = 0} = options;
	const stock =
		mines === undefined ? stockOf(hidden.map(cell => weightAt(field, cell))) : [hidden.length - mines, mines];
	return {width, height, neighbours, hidden, clues, stock, flags, proven, strength};
}

/** A classic position from the number in each open cell. It may be one that no layout fits. */
export function positionFromNumbers(
	size: Size,
	mines: number,
	numbers: readonly (number | undefined)[],
	flags: readonly Cell[] = [],
): Position {
	const isHidden = (cell: Cell): boolean => numbers[cell] === undefined;
	const hidden = cellsOf(size).filter(isHidden);
	const clues: Clue[] = [];
	numbers.forEach((sum, index) => {
		if (sum === undefined) return;
		const cells = cellsAround(size, index, eightAround).filter(isHidden);
		if (cells.length > 0 || sum > 0) clues.push({source: {kind: 'cell', index}, cells, sum});
	});
	return {
		width: size.width,
		height: size.height,
		neighbours: eightAround,
		hidden,
		clues,
		stock: [hidden.length - mines, mines],
		flags: new Map(flags.map(cell => [cell, 1])),
		proven: new Map(),
		strength: 0,
	};
}
