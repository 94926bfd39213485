import {largestSide, type Size} from '../board/grid.js';
import {type InputError, PlacedError} from '../text/input-error.js';
import {counted} from '../text/phrases.js';
import {quoted} from '../text/printable.js';

export type SourceLine = {readonly number: number; readonly text: string};

/** The lines that are not blank, trimmed. One at a time, so that a fault in a large file is found at once. */
export function* linesIn(text: string): Generator<SourceLine, undefined> {
	for (let from = 0, number = 1; from < text.length; number++) {
		const found = text.indexOf('\n', from);
		const end = found < 0 ? text.length : found;
		const line = text.slice(from, end).trim();
		if (line !== '') yield {number, text: line};
		from = end + 1;
	}
	return undefined;
}

/** The line on which the character at this index stands. */
export function lineNumberAt(text: string, index: number): number {
	let number = 1;
	for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', end + 1)) number++;
	return number;
}

export function lastLineNumber(text: string): number {
	return lineNumberAt(text, text.trimEnd().length);
}

/** A row of a grid, without what people and spreadsheets put between its cells. */
export function cellsIn(line: string): string {
	return line.replace(/[\s,;]+/g, '');
}

export function faultAt(line: number, cause: string): InputError {
	return new PlacedError(`Line ${line}: ${cause}.`);
}

/** The cells of one row of a grid whose width is known. `stray` finds a character that is no cell. */
export function checkedRow({number, text}: SourceLine, width: number, stray: RegExp, advice: string): string {
	const row = cellsIn(text);
	const [found] = stray.exec(row) ?? [];
	if (found === '\ufffd') throw faultAt(number, 'this row is not in UTF-8: save the file as UTF-8');
	if (found) throw faultAt(number, `${quoted(found)} is not a cell: use ${advice}`);
	if (row.length !== width)
		throw faultAt(number, `this row has ${counted(row.length, 'cell')}, but the width is ${width}`);
	return row;
}

export function checkSize(line: number, {width, height}: Size): void {
	if ([width, height].every(side => side >= 1 && side <= largestSide)) return;
	throw faultAt(line, `a board's sides must be from 1 to ${largestSide}, not ${width}x${height}`);
}

export function checkMineCount(line: number, promised: number, found: number): void {
	if (promised !== found) throw faultAt(line, `the mine count is ${promised}, but the board holds ${found}`);
}
