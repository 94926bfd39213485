import {columnName, parseCell} from '../../board/coordinates.js';
import type {Cell, Size} from '../../board/grid.js';
import {InputError} from '../../text/input-error.js';
import {quoted} from '../../text/printable.js';

export const moveTypes = {
	dig: 'dig',
	reveal: 'dig',
	flag: 'flag',
	chord: 'chord',
	around: 'flag-around',
	d: 'dig',
	f: 'flag',
} as const;
type CellVerb = keyof typeof moveTypes | 'go';

function unknownVerb(text: string): InputError {
	return new InputError(`${quoted(text, 16)} is not a command. Try DA1 to dig, FA1 to flag, chord A1 or go A1.`);
}

function isColumn(size: Size, letters: string): boolean {
	const last = columnName(size.width - 1).toLowerCase();
	return letters.length < last.length || (letters.length === last.length && letters <= last);
}

/**
 * Splits off a verb, with or without a space after it. On a wide board DIG5 digs IG5 and GO5 is a cell, so a word with
 * no space after it gives way where its letters name a column.
 */
function verbAndRest(size: Size, text: string): [verb: CellVerb | undefined, rest: string] {
	const [letters = ''] = /^[a-z]*/.exec(text) ?? [];
	const after = text.slice(letters.length);
	const hasRow = /\d/.test(after);
	const word = /^(?:dig|reveal|flag|chord|around|go)/.exec(letters)?.[0] ?? '';
	const isWideCell = letters === word && /^\d/.test(after) && isColumn(size, word.replace(/^[df]/, ''));
	const isWord = word !== '' && !isWideCell && (hasRow || letters.length <= word.length + 1);
	const isTwoWords = /^ [a-z]/.test(after);
	if (isWord && (letters === word || !isTwoWords)) return [word as CellVerb, text.slice(word.length).trim()];
	if (/^[df](?: [a-z]|$)/.test(text)) return [letters as CellVerb, after.trim()];
	if (!isTwoWords && /^[df][a-z]/.test(text) && (hasRow || letters.length <= 3))
		return [text.charAt(0) as CellVerb, text.slice(1)];
	if (!isTwoWords && hasRow && /^\w/.test(text) && (letters.length <= 1 || isColumn(size, letters)))
		return [undefined, text];
	throw unknownVerb(text.split(' ')[0] ?? '');
}

/** A row by its number, a column by its letter, or either by a cell in it. */
export function lineIn(size: Size, text: string): {cell: Cell; line: 'row' | 'column'} {
	const [, word = '', place = ''] = /^(row|column|col|)\s*(.*)$/.exec(text) ?? [];
	const isOfColumn = word === '' ? /^[a-z]+$/.test(place) : word !== 'row';
	const name = isOfColumn ? place.replace(/^[a-z]+$/, '$&1') : place.replace(/^\d*$/, 'a$&');
	if (!isOfColumn && /^[a-z]+$/.test(name) && place !== '') throw new InputError('A row has a number, as in row 1.');
	return {cell: parseCell(size, name), line: isOfColumn ? 'column' : 'row'};
}

/** A verb, if there is one, and the name of the cell that follows it. */
export function splitVerb(size: Size, text: string): [verb: CellVerb | undefined, rest: string] {
	const [verb, rest] = verbAndRest(size, text);
	if (verb !== undefined && rest === '')
		throw new InputError(`Name a cell too, as in ${verb.length > 1 ? `${verb} ` : verb.toUpperCase()}A1.`);
	return [verb, rest];
}
