import {type Board, clueAt, covers, flagAt, isOpen} from '../../source/board/board.js';
import {parseCell} from '../../source/board/coordinates.js';
import {fieldFromRows, isFloor, rowsOf} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';

const legend = {o: '.o', F: '*1', f: '.1', '?': '.?'};

/** "." hidden and safe, "*" a mine, a digit a monster, "#" rock, "o" open, "F" a right flag, "f" a wrong one. */
export function boardFrom(picture: string, neighbours?): Board {
	const rows = picture.trim().split(/\s+/);
	const pairs = rows.map(row => [...row].map(character => legend[character] ?? `${character}.`));
	const tiles = pairs.map(row => row.map(pair => pair[0]).join(''));
	return {field: fieldFromRows(tiles, neighbours), cover: pairs.flatMap(row => row.map(pair => pair[1])).join('')};
}

/** What the player sees, rows joined by spaces: numbers, "~" fog, "F" flags, "x" blown, "." hidden. */
export function pictureOf(board: Board): string {
	const seen = cellsOf(board.field).map(cell => {
		if (!isFloor(board.field, cell)) return '#';
		if (isOpen(board, cell)) return clueAt(board, cell)?.toString(36) ?? '~';
		return flagAt(board, cell) > 0 ? 'F' : (board.cover[cell] ?? covers.hidden);
	});
	return rowsOf(board.field, seen.join('')).join(' ');
}

export const at = (board: Board, name: string) => parseCell(board.field, name);
