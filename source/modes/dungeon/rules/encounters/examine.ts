import {type Board, isOpen, isProven, withProvenFlags} from '../../../../board/board.js';
import {isFloor, weightAt} from '../../../../board/field.js';
import type {Cell} from '../../../../board/grid.js';
import {uncover} from '../../../../board/reveal.js';

/** Those of these tiles of which an ability could still tell something. The rogue's own flags may be wrong. */
export function doubtfulAmong(board: Board, cells: readonly Cell[]): Cell[] {
	return cells.filter(cell => isFloor(board.field, cell) && !isOpen(board, cell) && !isProven(board, cell));
}

export function dangersAmong(board: Board, cells: readonly Cell[]): Cell[] {
	return cells.filter(cell => weightAt(board.field, cell) > 0);
}

/** Uncovers each of these tiles if it is safe, and gives it a proven flag if it is not. */
export function examined(board: Board, cells: readonly Cell[]): Board {
	const dangers = dangersAmong(board, cells);
	const safe = cells.filter(cell => !dangers.includes(cell));
	return uncover(withProvenFlags(board, dangers), safe).board;
}
