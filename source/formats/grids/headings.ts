import {faultAt, type SourceLine} from '../lines.js';
import {cellsOfRow} from './row.js';

const sizePattern = /^\s*(\d{1,5})[ \t,]+(\d{1,5})(?:[ \t,]+(\d{1,5}))?[\s,]*$/;
const rowNumber = /^[\s|]*(\d{1,3})(?:[:)|]|\.\s|[\s,;])/;

function countsUp(numbers: readonly number[]): boolean {
	const [first = 2] = numbers;
	return numbers.length > 1 && first <= 1 && numbers.every((number, at) => number === first + at);
}

/** Numbers above the columns: "0 1 2", or "12345678901". */
export function isRuler(line: string): boolean {
	const cells = cellsOfRow(line);
	const numbers = line.match(/\d+/g)?.map(Number) ?? [];
	const digits = '0123456789'.repeat(27);
	return (
		/^\d+$/.test(cells) && (countsUp(numbers) || (cells.length > 1 && /^[01]/.test(cells) && digits.includes(cells)))
	);
}

/** Takes the numbers off rows that are numbered one by one. */
export function withoutRowNumbers(lines: readonly SourceLine[]): readonly SourceLine[] {
	const rest = ({text}: SourceLine): string => text.replace(rowNumber, '');
	const numbered = lines.filter(line => rowNumber.test(line.text) && /^[.*#]+$/.test(cellsOfRow(rest(line))));
	if (!countsUp(numbered.map(({text}) => Number(rowNumber.exec(text)?.[1])))) return lines;
	return lines.map(line => (numbered.includes(line) ? {...line, text: rest(line)} : line));
}

/**
 * Takes off the size above a field and the "0 0" below it, as the programming kata has them, and holds the field to
 * that size. `isRow` tells which lines are rows.
 */
export function withoutSize(lines: readonly SourceLine[], isRow: (line: string) => boolean): readonly SourceLine[] {
	const at = lines.findIndex(({text}) => sizePattern.test(text) || isRow(text));
	const [head, first] = [lines[at], lines[at + 1]];
	const [, high, wide, mines] = sizePattern.exec(head?.text ?? '') ?? [];
	if (!head || !first || high === undefined || !isRow(first.text)) return lines;
	const [height, width] = [Number(high), Number(wide)];
	const found = cellsOfRow(first.text).length;
	const below = lines.slice(at + 1);
	const isAlike = /\d/.test(first.text) && first.text.trim().split(/[\s,]+/).length === (mines === undefined ? 2 : 3);
	const end = below.findIndex(({text}) => !isRow(text) || (!isAlike && sizePattern.test(text)));
	const count = end < 0 ? below.length : end;
	const fits = (count === height && found === width) || (count === width && found === height);
	if (isAlike && !(fits && Math.max(height, width) > 1)) return lines;

	const next = below[count];
	const isEnd = next !== undefined && /^\s*0[ \t,]+0[\s,]*$/.test(next.text);
	if (next && !isEnd && sizePattern.test(next.text))
		throw faultAt(next.number, 'a second board begins here: give one at a time');
	// Three numbers may be any title. Two are a size, unless they number the columns.
	if (!fits && mines === undefined && (!next || isEnd) && !isRuler(head.text))
		throw faultAt(head.number, `this says ${height} rows of ${width}, but ${count} of ${found} follow`);
	return lines.filter(line => line !== head && !(isEnd && line === next));
}
