import type {Cell} from '../../../board/grid.js';

/** Which cells each clue counts, and which clues count each cell, as flat lists with the start of every run. */
export type Web = {
	readonly area: number;
	readonly clueCount: number;
	readonly cells: Int32Array;
	readonly firstCell: Int32Array;
	readonly clues: Int32Array;
	readonly firstClue: Int32Array;
};

export function webOf(area: number, cellsByClue: readonly (readonly Cell[])[]): Web {
	const clueCount = cellsByClue.length;
	const firstCell = new Int32Array(clueCount + 1);
	const firstClue = new Int32Array(area + 1);
	for (let clue = 0; clue < clueCount; clue++) {
		const counted = cellsByClue[clue]!;
		firstCell[clue + 1] = firstCell[clue]! + counted.length;
		for (const cell of counted) firstClue[cell]!++;
	}
	// Each entry starts as the end of its run, and reaches the start as the run is filled backwards.
	for (let cell = 1; cell <= area; cell++) firstClue[cell]! += firstClue[cell - 1]!;

	const cells = new Int32Array(firstCell[clueCount]!);
	const clues = new Int32Array(cells.length);
	for (let clue = clueCount - 1; clue >= 0; clue--) {
		let link = firstCell[clue]!;
		for (const cell of cellsByClue[clue]!) {
			cells[link++] = cell;
			clues[--firstClue[cell]!] = clue;
		}
	}
	return {area, clueCount, cells, firstCell, clues, firstClue};
}

export function cellsOfClue({cells, firstCell}: Web, clue: number): Int32Array {
	return cells.subarray(firstCell[clue], firstCell[clue + 1]);
}
