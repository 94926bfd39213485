import {type Board, isOpen} from '../../../board/board.js';
import {neighboursOf} from '../../../board/field.js';
import type {Cell} from '../../../board/grid.js';
import {tileSightOf} from '../../../board/tile-sight.js';
import type {Odds} from '../../../solver/sums/odds/odds.js';
import type {BoardView} from './board-view.js';
import {type Showing, type TileView, tileFrom, withRole} from './tile.js';

/** A board with no walls, as in a classic game or a replay. */
export function fieldView(board: Board, cursor: Cell, end: Showing['end']): BoardView {
	const showing = {end};
	return {
		width: board.field.width,
		height: board.field.height,
		setting: 'field',
		cursor,
		hasCursor: true,
		isBared: end !== undefined,
		covers: board.cover,
		tileAt: cell => tileFrom(tileSightOf(board, cell, end !== undefined), showing),
		countedFrom: cell => neighboursOf(board.field, cell),
	};
}

export function touchesClue(board: Board, cell: Cell): boolean {
	return neighboursOf(board.field, cell).some(other => isOpen(board, other));
}

export function withOdds(view: BoardView, board: Board, odds: Odds | undefined): BoardView {
	if (!odds) return view;
	if (odds.kind === 'impossible') return {...view, odds: odds.kind};
	const tileAt = (cell: Cell): TileView => {
		const tile = view.tileAt(cell);
		const chance = odds.chances[cell] ?? null;
		if (chance === null) return tile;
		const isNoNews = tile.state === 'blown' || (chance === 1 && (tile.state === 'flag' || tile.state === 'proven'));
		const role = chance === 0 || chance === 1 || touchesClue(board, cell) ? 'odds' : 'far-odds';
		return withRole({...tile, chance}, role, !isNoNews);
	};
	return {...view, tileAt, odds: odds.kind};
}
