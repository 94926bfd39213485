import {InputError} from '../text/input-error.js';
import {quoted} from '../text/printable.js';
import {type Cell, cellAt, pointOf, type Size} from './grid.js';

const letters = 26;
const codeOfA = 65;

/** A to Z, then AA, AB and so on. */
export function columnName(x: number): string {
	const last = String.fromCharCode(codeOfA + (x % letters));
	return x < letters ? last : columnName(Math.floor(x / letters) - 1) + last;
}

export function cellName(size: Size, cell: Cell): string {
	const [x, y] = pointOf(size, cell);
	return `${columnName(x)}${y + 1}`;
}

function columnIndex(name: string): number {
	return [...name].reduce((index, letter) => index * letters + letter.charCodeAt(0) - codeOfA + 1, 0) - 1;
}

/** Reads a name such as "b12", or throws an InputError that says which half is wrong. */
export function parseCell(size: Size, text: string): Cell {
	const [, column = '', row = ''] = /^([A-Z]*)(.*)$/s.exec(text.replace(/\s+/g, '').toUpperCase()) ?? [];
	const columns = `columns run from A to ${columnName(size.width - 1)}`;
	const rows = `rows run from 1 to ${size.height}`;
	if (column === '') throw new InputError(`The column letter is missing: ${columns}.`);
	if (columnIndex(column) >= size.width) throw new InputError(`There is no column ${quoted(column, 12)}: ${columns}.`);
	if (row === '') throw new InputError(`The row number is missing: ${rows}.`);
	if (!/^\d+$/.test(row) || Number(row) < 1 || Number(row) > size.height) {
		throw new InputError(`There is no row ${quoted(row, 12)}: ${rows}.`);
	}
	return cellAt(size, columnIndex(column), Number(row) - 1);
}
