import type {BoardView} from '../play/board-view.js';
import {plainTile, type TileView, withRole} from '../play/tile.js';

const hidden = plainTile('hidden');
const signs: Readonly<Record<string, TileView>> = {
	'.': hidden,
	'-': plainTile('open', '0', 0),
	F: plainTile('flag'),
	S: withRole(hidden, 'safe'),
	M: withRole({...hidden, chance: 1}, 'odds'),
};

/** A board from rows in which digits are numbers, "-" is open, "." hidden, "F" a flag, "S" safe and "M" a mine. */
export function patternBoard(rows: readonly string[]): BoardView {
	const covers = rows.join('');
	return {
		width: rows[0]?.length ?? 0,
		height: rows.length,
		setting: 'field',
		cursor: 0,
		hasCursor: false,
		isBared: false,
		covers,
		tileAt: cell => signs[covers.charAt(cell)] ?? plainTile('open', covers.charAt(cell), Number(covers[cell])),
		countedFrom: () => [],
	};
}
