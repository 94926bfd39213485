import {minesOf} from '../board/field.js';
import {cellsAround, cellsOf, eightAround, type Size} from '../board/grid.js';
import {InputError} from '../text/input-error.js';
import type {Content, Format, Source} from './format.js';
import {positionRowsIn} from './grids/position-rows.js';
import {checkedRow, checkSize, faultAt, type SourceLine} from './lines.js';
import {fieldIn} from './plain-board.js';

type Count = {readonly line: number; readonly mines: number; readonly isLeft: boolean};

const hidden = /[?xX#HhU]/;
const flag = /[Ff!PM*]/;
const bare = /[._-]/;
const advice = '0 to 8, "?" for a hidden cell and "F" for a flag';
const noun = '(?:mine|bomb)s?';
const countPatterns = [
	new RegExp(String.raw`\b${noun}(?: (?:count|left|remaining|in total|total))? ?[:=] ?(\d+)`, 'i'),
	new RegExp(String.raw`(?<![\dx])(\d+) ?(?:more |total |remaining )?${noun}\b`, 'i'),
	new RegExp(String.raw`\b${noun}(?: (?:count|left|remaining|in total|total))?(?: is)? (\d+)\b(?!x)`, 'i'),
	/^(?:(?:total|count|left|remaining):? ?|\d+ ?[x, ] ?\d+ ?[x/,: ] ?)?(\d+)(?: left| remaining)?[,;|]*$/i,
];

function countsIn(notes: readonly SourceLine[]): Count[] {
	return notes.flatMap(({number, text}) => {
		const words = text.replace(/[\s*`]+/g, ' ').trim();
		const [, mines] = countPatterns.map(pattern => pattern.exec(words)).find(Boolean) ?? [];
		const isLeft = /\b(?:left|remain\w*|more|to go|unflagged)\b/i.test(words);
		return mines === undefined ? [] : [{line: number, mines: Number(mines), isLeft}];
	});
}

/** A solved grid may write its mines as "x" too. It is one if every number bears that out, and no count denies it. */
function isSolvedGrid(text: string, cells: string, counts: readonly Count[]): boolean {
	const field = fieldIn(text);
	if (field instanceof InputError) return false;
	if (!field.tiles.includes('*')) return field.height > 1 && !hidden.test(cells);
	return counts.every(({mines}) => mines === minesOf(field).length);
}

function recognises({text}: Source): boolean {
	const {rows, notes} = positionRowsIn(text);
	const cells = rows.map(row => row.text).join('');
	if (rows.length < 2 || !/[1-8]/.test(cells) || rows.some(row => /\p{Ll}{3}/u.test(row.text.replace(/[xhf]/g, ''))))
		return false;
	// With stars, it is a board that may hold rock or a slip, unless cells are plainly hidden.
	if (cells.includes('*') ? !/[?Hh].*[?Hh]/.test(cells) : !hidden.test(cells) && !/[._-].*[._-]/.test(cells))
		return false;
	return !isSolvedGrid(text, cells, countsIn(notes));
}

/** Dots or dashes are open and empty if hidden cells have another sign, 0 has none, and no such cell lies beside them. */
function areBareCellsOpen(size: Size, letters: string): boolean {
	const isCovered = (cell: number): boolean => hidden.test(letters.charAt(cell)) || flag.test(letters.charAt(cell));
	const liesInTheOpen = (cell: number): boolean =>
		!bare.test(letters.charAt(cell)) || !cellsAround(size, cell, eightAround).some(isCovered);
	return hidden.test(letters) && !letters.includes('0') && cellsOf(size).every(liesInTheOpen);
}

function read({text}: Source): Content {
	const {rows, notes} = positionRowsIn(text);
	const size = {width: rows[0]?.text.length ?? 0, height: rows.length};
	checkSize(rows[0]?.number ?? 1, size);
	const ragged = rows.find(row => row.text.length !== size.width);
	if (ragged) throw faultAt(ragged.number, `this row of the position is not ${size.width} cells long: use ${advice}`);
	const letters = rows.map(row => checkedRow(row, size.width, /[^0-8?xX#HhUFf!PM*._-]/u, advice)).join('');
	const spelled = areBareCellsOpen(size, letters) ? letters.replace(/[._-]/g, '0') : letters;
	const numbers = Array.from(spelled, letter => (/\d/.test(letter) ? Number(letter) : undefined));
	const flags = cellsOf(size).filter(cell => flag.test(letters.charAt(cell)));

	const totals = countsIn(notes).map(({line, mines, isLeft}) => ({line, mines: mines + (isLeft ? flags.length : 0)}));
	const [count] = totals;
	const other = totals.find(({mines}) => mines !== count?.mines);
	if (other) throw faultAt(other.line, 'this is a second count of mines: give one, above the position');
	const most = numbers.filter(number => number === undefined).length;
	if (count && count.mines > most)
		throw faultAt(count.line, `the mine count is ${count.mines}, but this position hides only ${most} cells`);
	return {kind: 'position', size, mines: count?.mines, numbers, flags};
}

/** A game in progress, as forums write it. */
export const pastedPosition: Format = {name: 'Pasted position', recognises, read};
