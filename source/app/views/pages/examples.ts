import type {BoardView} from '../play/board-view.js';
import {plainTile, withRole} from '../play/tile.js';
import {sketchedBoard} from '../previews/samples.js';

/** A pattern's picture, in which a mine that it proves is told apart from one that was known. */
export function patternBoard(rows: readonly string[]): BoardView {
	const board = sketchedBoard(rows);
	const proven = withRole({...plainTile('hidden'), chance: 1}, 'odds');
	return {...board, tileAt: cell => (board.covers[cell] === 'M' ? proven : board.tileAt(cell))};
}
