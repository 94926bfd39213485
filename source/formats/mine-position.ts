import {type Board, clueAt, covers} from '../board/board.js';
import {fieldWithMines} from '../board/field.js';
import {areaOf, type Cell, type Size} from '../board/grid.js';
import {counted} from '../text/phrases.js';
import type {Content, Format, PositionContent, Source} from './format.js';
import {isPlainRow} from './grids/row.js';
import {cellsIn, checkedRow, checkSize, faultAt, lastLineNumber, linesIn, type SourceLine} from './lines.js';

const headerPattern = /^(\d+) ?x ?(\d+) ?x ?(\d+)$/i;
const mostTitleLines = 10;
const knownLetters = /^[0-8HhFMm?]*$/;

/** The header, below any title, and the lines after it. */
function fromHeader(text: string): {header: SourceLine; rest: Generator<SourceLine, undefined>} | undefined {
	const rest = linesIn(text);
	for (let skipped = 0; skipped <= mostTitleLines; skipped++) {
		const header = rest.next().value;
		if (header && headerPattern.test(header.text)) return {header, rest};
	}
	return undefined;
}

/** "9x9x10" is also a likely title for a plain board. */
function recognises({text}: Source): boolean {
	const found = fromHeader(text);
	if (!found) return false;
	const first = found.rest.next().value;
	if (!first || !isPlainRow(first.text)) return true;
	for (const line of found.rest) {
		if (/\d/.test(line.text)) return true;
	}
	return false;
}

function lettersIn(text: string, lines: Generator<SourceLine, undefined>, {width, height}: Size): string {
	let letters = '';
	for (let y = 0; y < height; y++) {
		const line = lines.next().value;
		if (!line) throw faultAt(lastLineNumber(text), `the position is cut off after ${y} of ${counted(height, 'row')}`);
		letters += checkedRow(line, width, /[^!-8:-~]/u, '0 to 8, H, F or M');
	}
	// A note may follow the grid, but one more row means that the header is wrong.
	const next = lines.next().value;
	if (next && knownLetters.test(cellsIn(next.text)))
		throw faultAt(next.number, `this row is past the height of ${height}`);
	return letters;
}

function cellsMatching(letters: string, pattern: RegExp): Cell[] {
	return Array.from(letters.matchAll(pattern), match => match.index);
}

/** A flag may be wrong, so the marks are taken for the layout only if they bear out the count and every number. */
function boardIn(letters: string, {size, mines, numbers, flags}: PositionContent): Board | undefined {
	const marked = cellsMatching(letters, /[FMm?]/g);
	if (marked.length !== mines || !knownLetters.test(letters)) return undefined;
	const cover: string[] = numbers.map(number => (number === undefined ? covers.hidden : covers.open));
	for (const flag of flags) cover[flag] = covers.flag;
	const board = {field: fieldWithMines(size, marked), cover: cover.join('')};
	return numbers.every((number, cell) => number === clueAt(board, cell)) ? board : undefined;
}

function read({text}: Source): Content {
	const {header, rest} = fromHeader(text) as NonNullable<ReturnType<typeof fromHeader>>;
	const [, width = 0, height = 0, mines = 0] = (headerPattern.exec(header.text) ?? []).map(Number);
	const size = {width, height};
	checkSize(header.number, size);
	const letters = lettersIn(text, rest, size);
	// JSMinesweeper's "?" is a mine, but a forum's is any hidden cell.
	const least = cellsMatching(letters, /[Mm]/g).length;
	const most = areaOf(size) - cellsMatching(letters, /\d/g).length;
	if (mines < least || mines > most) {
		throw faultAt(header.number, `the mine count is ${mines}, but these cells hold from ${least} to ${most}`);
	}

	const numbers = Array.from(letters, letter => (/\d/.test(letter) ? Number(letter) : undefined));
	// Hill's Java program, known by its small letters, writes "M" for a flagged mine.
	const flags = cellsMatching(letters, /[hm]/.test(letters) ? /[FM]/g : /[FO!]/g);
	const position: PositionContent = {kind: 'position', size, mines, numbers, flags};
	return {...position, board: boardIn(letters, position)};
}

export const minePosition: Format = {name: '.mine position', recognises, read};
