import {type Field, fieldFromRows, rowsOf} from '../board/field.js';
import {largestSide} from '../board/grid.js';
import {counted, quoted} from '../board/text.js';
import type {Content, Format, Source} from './format.js';
import {cellsIn, faultAt, type Line, linesIn} from './lines.js';

const mostTitleLines = 100;
const strayCharacter = /[^.*#]/u;

/** Word processors turn three dots into one character. */
function rowIn(text: string): string {
	return cellsIn(text).replaceAll('\u2026', '...');
}

/** Rock alone is no row, so that a title may be ruled off with "#". */
export function isPlainRow(text: string): boolean {
	const row = rowIn(text);
	return /[.*]/.test(row) && !strayCharacter.test(row);
}

/** A first row with a slip in it must not pass for a title, or the board would silently lose a row. */
function resemblesRow(text: string, width: number): boolean {
	const row = rowIn(text);
	const strays = row.replace(/[.*#]/g, '').length;
	return strays === 0
		? row.length === width
		: Math.abs(row.length - width) <= strays && strays * 2 <= width && row.length >= strays * 2;
}

/** The line on which the board begins, below any title. */
function firstRowOf(text: string): Line | undefined {
	const above: Line[] = [];
	for (const line of linesIn(text)) {
		if (isPlainRow(line.text)) {
			const width = rowIn(line.text).length;
			return above[above.findLastIndex(other => !resemblesRow(other.text, width)) + 1] ?? line;
		}
		if (above.push(line) > mostTitleLines) break;
	}
	return undefined;
}

/** Checks rows of ".", "*" and "#", and joins them into a field. */
export function fieldFromLines(lines: Iterable<Line>): Field {
	const rows: string[] = [];
	for (const {number, text} of lines) {
		const row = rowIn(text);
		const [stray] = strayCharacter.exec(row) ?? [];
		const width = rows[0]?.length ?? row.length;
		if (stray) throw faultAt(number, `${quoted(stray)} is not a cell: use "*" for a mine and "." for a safe cell`);
		if (row.length !== width) {
			throw faultAt(number, `this row has ${counted(row.length, 'cell')}, but the first has ${width}`);
		}
		if (width > largestSide || rows.push(row) > largestSide) {
			throw faultAt(number, `a board can be at most ${largestSide}x${largestSide}`);
		}
	}
	return fieldFromRows(rows);
}

function* rowLines(text: string): Generator<Line> {
	const first = firstRowOf(text)?.number ?? 1;
	for (const line of linesIn(text)) {
		if (line.number >= first && cellsIn(line.text) !== '') yield line;
	}
}

function read({text}: Source): Content {
	return {kind: 'board', field: fieldFromLines(rowLines(text))};
}

export function plainBoardText(field: Field): string {
	return `${rowsOf(field, field.tiles).join('\n')}\n`;
}

export const plainBoard: Format = {
	name: 'Plain board',
	recognises: ({text}) => firstRowOf(text) !== undefined,
	read,
	exporter: {extension: 'txt', write: ({field}) => plainBoardText(field)},
};
