import {type Cell, cellAt, contains} from '../../../board/grid.js';
import type {AppState} from '../../app-state.js';
import {pointerMode} from '../../queries.js';
import type {BoardView} from './board-view.js';
import {isUnsettledTile, type TileView, withRole} from './tile.js';

/** Sinks the tiles that the pointer would open if it were let go now. */
export function withPressed(board: BoardView, state: AppState): BoardView {
	const {held} = state;
	if (!held || !board.hasCursor || pointerMode(state) === 'touch' || !contains(board, ...held.cell)) return board;
	const under = cellAt(board, ...held.cell);
	const sunk = new Set([under, ...(held.isChord ? board.countedFrom(under) : [])]);
	const tileAt = (cell: Cell): TileView => {
		const tile = board.tileAt(cell);
		return withRole(tile, 'pressed', sunk.has(cell) && isUnsettledTile(tile));
	};
	return {...board, tileAt};
}
