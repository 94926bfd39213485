import {type Field, fieldFromRows, rowsOf} from '../board/field.js';
import {largestSide} from '../board/grid.js';
import type {Content, Format, Source} from './format.js';
import {cellsIn, checkedRow, faultAt, type Line, linesIn} from './lines.js';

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

/** A row with a slip in it, or in other symbols, must not pass for a title: the board would silently lose it. */
function resemblesRow(text: string, width: number): boolean {
	const row = rowIn(text);
	const strays = row.replace(/[.*#]/g, '').length;
	const hasSlip =
		strays <= Math.max(1, row.length / 4) && strays < row.length && Math.abs(row.length - width) <= strays;
	const hasOtherSymbols = row.length === width && /[.*]/.test(row) && !/\p{L}{3}/u.test(row);
	return hasSlip || hasOtherSymbols;
}

/** The line on which the board begins, below any title. */
function firstRowOf(text: string): Line | undefined {
	const above: Line[] = [];
	for (const line of linesIn(text)) {
		if (isPlainRow(line.text)) {
			const width = rowIn(line.text).length;
			return above.find(other => resemblesRow(other.text, width)) ?? line;
		}
		if (above.push(line) > mostTitleLines) break;
	}
	return undefined;
}

/** Checks rows of ".", "*" and "#", and joins them into a field. */
export function fieldFromLines(lines: Iterable<Line>): Field {
	const rows: string[] = [];
	for (const {number, text} of lines) {
		const cells = rowIn(text);
		const width = rows[0]?.length ?? cells.length;
		const row = checkedRow({number, text: cells}, width, strayCharacter, '"*" for a mine and "." for a safe cell');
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

function plainBoardText(field: Field): string {
	return `${rowsOf(field, field.tiles).join('\n')}\n`;
}

export const plainBoard: Format = {
	name: 'Plain board',
	rank: 70,
	recognises: ({text}) => firstRowOf(text) !== undefined,
	read,
	exporter: {extension: 'txt', write: ({field}) => plainBoardText(field)},
};
