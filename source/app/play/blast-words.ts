import {type Board, blownCells, flagAt} from '../../board/board.js';
import {cellName} from '../../board/coordinates.js';
import {neighboursOf, weightAt} from '../../board/field.js';
import type {Cell} from '../../board/grid.js';
import type {Move} from '../../board/moves.js';
import {listed} from '../../text/phrases.js';

function named({field}: Board, cells: readonly Cell[]): string {
	return listed(cells.map(cell => cellName(field, cell)));
}

export function blownNames(board: Board): string {
	return named(board, blownCells(board));
}

/** For a fatal chord, a clause to end a sentence with; for any other move, nothing. */
export function wrongFlagClause(board: Board, {type, cell}: Move): string {
	const isWrong = (other: Cell): boolean => flagAt(board, other) > weightAt(board.field, other);
	const wrong = type === 'chord' ? neighboursOf(board.field, cell).filter(isWrong) : [];
	return wrong.length > 0 ? `; the chord trusted a wrong flag on ${named(board, wrong)}` : '';
}
