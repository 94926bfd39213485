import {minesOf} from '../../board/field.js';
import {largestSide} from '../../board/grid.js';
import {quoted} from '../../text/printable.js';
import type {Content, Format, Source} from '../format.js';
import {withoutComments} from '../json-file.js';
import {checkMineCount, checkSize, faultAt, lineNumberAt} from '../lines.js';
import {fieldOfRows} from './field-of-rows.js';
import {cellsOfRow} from './row.js';
import {blank, cellNamed} from './symbols.js';

type Listed = {readonly rows: readonly unknown[]; readonly mines?: unknown};

const advice = 'list rows as in [[0, 0, 1], [0, 0, 0]]';
const longestList = 4_000_000;
const boardKeys = /^(?:board|grid|field|minefield|cells|rows|matrix|map|tiles|layout|data)$/i;
const mineKeys = /^(?:is_?|has_?)?(?:mine|bomb)$/i;
const betweenRows = / ?(?:[/,;| ]|\\n) ?/;

function parsed(json: string): unknown {
	try {
		return JSON.parse(json);
	} catch {
		return undefined;
	}
}

/** JSON, or a list as Python, JavaScript, C or numpy writes it, perhaps with a name before it. */
function valueIn(text: string): unknown {
	const start = text.search(/\{|\[(?!\d*\])/);
	if (start < 0 || text.length > longestList || /\.\.|\*/.test(text.slice(0, start))) return undefined;
	const body = text
		.slice(start)
		.trimEnd()
		.replace(/, ?click ?=.{0,20}$|\)?;?$/, '');
	const braced = body.includes('[') ? body : body.replaceAll('{', '[').replaceAll('}', ']');
	const json = braced
		.replace(/['\u2018\u2019\u201c\u201d]/g, '"')
		.replaceAll('\u00a0', ' ')
		.replace(/\b(?:True|False)\b/g, word => word.toLowerCase())
		.replace(/(?<=\d)\.(?=[\s,\]])(?![^[]{0,999}")/g, '')
		.replace(/\bNone\b/g, 'null')
		.replace(/([{,]\s{0,99})([a-z_]\w*):/gi, '$1"$2":')
		.replace(/,(?=\s{0,99}[\]}])/g, '')
		.replace(/(?<=[\d\]e])\s{1,99}(?=[-\d[tf])/g, ',');
	return parsed(json) ?? parsed(`[${json}]`);
}

function isRecord(value: unknown): value is Record<string, unknown> {
	return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isListOfRows(value: unknown): value is unknown[] {
	if (!Array.isArray(value) || value.length === 0) return false;
	return (
		value.every(Array.isArray) || (value.every(row => typeof row === 'string') && value.some(row => row.length > 1))
	);
}

/** Rows of text under "rows" are what `generate --json` prints, and have a format of their own. */
function listIn(text: string): Listed | undefined {
	const onOneLine = text.trim().split(betweenRows, largestSide + 1);
	if (onOneLine.length > 1 && onOneLine.every(row => /^[.*]{2,}$/.test(row))) return {rows: onOneLine};
	const value = valueIn(withoutComments(text));
	if (!isRecord(value)) return isListOfRows(value) ? {rows: value} : undefined;
	const [key, rows] = Object.entries(value).find(([name, list]) => boardKeys.test(name) && isListOfRows(list)) ?? [];
	return isListOfRows(rows) && !(key === 'rows' && typeof rows[0] === 'string')
		? {rows, mines: value.mines}
		: undefined;
}

/** As a plain board, its rows would be run together. */
function isBrokenList(text: string): boolean {
	return /^\[\s*\[/.test(text.trimStart()) || /^\[["'][^\]\n]*$/.test(text.trim());
}

function cellOf(value: unknown, line: number, safe: string): string {
	const mark = isRecord(value) ? Object.entries(value).find(([key]) => mineKeys.test(key))?.[1] : value;
	if (mark === true) return '*';
	if (mark === false || mark === null) return safe;
	const word = typeof mark === 'string' || typeof mark === 'number' ? String(mark).trim() : undefined;
	const cell = word === '' ? safe : word && (cellNamed(word) ?? cellsOfRow(word));
	if (cell?.length === 1) return cell;
	const shown = word === undefined ? 'a list or an object' : quoted(word, 12);
	throw faultAt(line, `${shown} is not a cell: ${advice}`);
}

function read({text}: Source): Content {
	const number = lineNumberAt(text, text.search(/\S/));
	const {rows, mines} = listIn(text) ?? {};
	if (!rows) throw faultAt(number, `this list is cut off or not sound: ${advice}`);
	const safe = /["']\.["']/.test(text) ? '.' : blank;
	const hasSpacedCells = rows.some(row => typeof row === 'string' && /[.0]/.test(row));
	const cellsIn = (row: unknown): string =>
		Array.isArray(row)
			? row.map(value => cellOf(value, number, safe)).join('')
			: cellsOfRow(hasSpacedCells ? String(row) : String(row).replaceAll(' ', blank));
	const field = fieldOfRows(rows.slice(0, largestSide + 1).map(row => ({number, text: cellsIn(row)})));
	checkSize(number, field);
	if (typeof mines === 'number') checkMineCount(number, mines, minesOf(field).length);
	return {kind: 'board', field};
}

/** A board as a program holds it: a list of rows, each a list of cells or a string. */
export const listedBoard: Format = {
	name: 'Listed board',
	recognises: ({text}) => listIn(text) !== undefined || isBrokenList(text),
	read,
};
