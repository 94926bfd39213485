import {cellName, columnName} from '../../../board/coordinates.js';
import type {Cell, Size} from '../../../board/grid.js';
import type {Hint} from '../../../solver/sums/explain/hint.js';
import type {AppState} from '../../app-state.js';
import {screenOf} from '../../stack.js';
import type {BoardView} from './board-view.js';
import {type Role, type TileView, withRole} from './tile.js';

const targetRoles: Readonly<Record<string, Role>> = {
	mine: 'shown-mine',
	guess: 'shown-doubtful',
	'wrong-flag': 'shown-doubtful',
};

/** Marks the numbers of a proof, and the cell that it is about if that is given. */
export function withProof(board: BoardView, proof: Pick<Hint, 'kind' | 'clues'> | undefined, target?: Cell): BoardView {
	const role = targetRoles[proof?.kind ?? ''] ?? 'shown-safe';
	const facts = new Set(proof?.clues);
	const tileAt = (cell: Cell): TileView =>
		cell === target ? withRole(board.tileAt(cell), role) : withRole(board.tileAt(cell), 'fact', facts.has(cell));
	return {...board, tileAt};
}

/** Marks the hint that is on show, if one is. */
export function withHint(board: BoardView, state: AppState): BoardView {
	const {hint} = screenOf(state, 'play') ?? {};
	return hint ? withProof(board, hint, hint.isTold ? hint.cell : undefined) : board;
}

export function factNames(size: Size, state: AppState): string[] {
	const {clues = [], rows = [], columns = []} = screenOf(state, 'play')?.hint ?? {};
	return [
		...clues.map(cell => cellName(size, cell)),
		...rows.map(y => `row ${y + 1}`),
		...columns.map(x => `column ${columnName(x)}`),
	];
}
