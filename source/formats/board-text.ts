import {type Board, clueAt, covers, flagAt, isOpen} from '../board/board.js';
import {columnName} from '../board/coordinates.js';
import {isFloor, weightAt} from '../board/field.js';
import {type Cell, cellAt, type Size} from '../board/grid.js';

/** A figure to stand beside each row, and one below each column. */
type Totals = {readonly rows: readonly number[]; readonly columns: readonly number[]};

function indices(length: number): number[] {
	return Array.from({length}, (_, index) => index);
}

/** Lines of a grid, with letters above and numbers to the left. Columns are as wide as the widest text in any. */
export function gridLines(
	size: Size & {readonly tiling?: string | undefined},
	textAt: (cell: Cell) => string,
	totals?: Totals,
): string[] {
	const columns = indices(size.width);
	const letters = columns.map(columnName);
	const rows = indices(size.height).map(y => columns.map(x => textAt(cellAt(size, x, y))));
	const footer = totals?.columns.map(String) ?? [];
	const widest = [letters, footer, ...rows].flat().reduce((most, text) => Math.max(most, text.length), 1);
	// Odd rows of hexagons lie half a tile to the right, so a tile and its gap take an even number of columns.
	const isStaggered = size.tiling === 'hexagons';
	const width = isStaggered ? Math.max(3, widest | 1) : widest;
	const indentOf = (y: number): string => (isStaggered && y % 2 === 1 ? ' '.repeat((width + 1) / 2) : '');
	const line = (label: string, texts: readonly string[], indent = ''): string =>
		[label.padStart(String(size.height).length) + indent, ...texts.map(text => text.padStart(width))].join(' ');

	const body = rows.map((row, y) => line(String(y + 1), row, indentOf(y)) + (totals ? ` = ${totals.rows[y]}` : ''));
	return [line('', letters), ...body, ...(totals ? [line('=', footer)] : [])];
}

function cellText(board: Board, cell: Cell): string {
	const {field, cover} = board;
	if (!isFloor(field, cell)) return '#';
	if (isOpen(board, cell)) return String(clueAt(board, cell));
	if (cover[cell] === covers.blown) return 'X';
	const isMine = weightAt(field, cell) > 0;
	if (flagAt(board, cell) > 0) return isMine ? 'F' : '!';
	return isMine ? '*' : cover[cell] === covers.question ? '?' : '.';
}

/** A classic board in ASCII, with "*" for a hidden mine, "X" for a blown one and "!" for a wrong flag. */
export function baredLines(board: Board): string[] {
	return gridLines(board.field, cell => cellText(board, cell));
}
