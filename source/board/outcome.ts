import {type Board, covers, flagAt, flagsOf, isOpen, livingMines} from './board.js';

/** "false-flags" is a full set of flags that is wrong, which spends the player's one try at winning by flags. */
export type Outcome = 'unfinished' | 'blown' | 'cleared' | 'false-flags';

function isSwept(board: Board): boolean {
	const {tiles} = board.field;
	for (let cell = 0; cell < tiles.length; cell++) {
		if (tiles[cell] === '.' && !isOpen(board, cell)) return false;
	}
	return true;
}

/** The one check for the end of a board, to be made after every move of any kind. */
export function outcomeOf(board: Board, flagsMayWin: boolean): Outcome {
	if (board.cover.includes(covers.blown)) return 'blown';
	if (isSwept(board)) return 'cleared';
	if (!flagsMayWin) return 'unfinished';
	const mines = livingMines(board);
	if (mines.length === 0 || flagsOf(board).length !== mines.length) return 'unfinished';
	return mines.every(cell => flagAt(board, cell) > 0) ? 'cleared' : 'false-flags';
}
