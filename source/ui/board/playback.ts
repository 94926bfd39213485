import {type Animation, progressOf} from '../../app/animations.js';
import type {BoardView} from '../../app/views/play/board-view.js';
import {plainTile, type TileView} from '../../app/views/play/tile.js';
import type {Cell} from '../../board/grid.js';

/** The board as far as its animations have got: a wave's tiles are hidden, and a clue unlit, until their turn. */
export function playedBack(board: BoardView, animations: readonly Animation[], now: number): BoardView {
	const waiting = (wanted: Animation['kind']): Set<Cell> =>
		new Set(animations.flatMap(each => (each.kind === wanted && progressOf(each, now) < 0 ? (each.cells ?? []) : [])));
	const [hidden, unlit] = [waiting('wave'), waiting('clue')];
	const tileAt = (cell: Cell): TileView => {
		const tile = board.tileAt(cell);
		if (hidden.has(cell))
			return {...plainTile('hidden'), roles: tile.roles.filter(role => /^(dark|light)$/.test(role))};
		return unlit.has(cell) ? {...tile, roles: tile.roles.filter(role => role !== 'fact')} : tile;
	};
	return {...board, tileAt};
}
