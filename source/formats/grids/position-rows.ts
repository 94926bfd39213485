import type {SourceLine} from '../lines.js';
import {topLines} from './find-rows.js';
import {isRuler} from './headings.js';
import {cellsOfRow} from './row.js';
import {inAscii} from './symbols.js';

/** The rows of a game in progress, a character a cell, and the lines of words around them. */
type PositionRows = {readonly rows: readonly SourceLine[]; readonly notes: readonly SourceLine[]};

const cells = /^[0-8?xX#HhUFf!PM*._-]+$/;
const rowLabel = /^[\s|]*(\d{1,3})(?:[:)|]|\.\s|[\s,;])/;

function spelled(line: string): string {
	const text = line
		.replace(/^\s*(?:>(?!!) ?)+/, '')
		.replace(/:(?:triangular_flag_on_post|flag):|[\u{1f6a9}\u2690\u2691]/gu, 'F')
		.replace(/[\u2588\u2591-\u2593\u25a0\u25a2\u2753\u2754\u00d7]/g, '?');
	return inAscii(text);
}

/** A frame, or the line under the head of a table. */
function isRuling(text: string): boolean {
	return /^[\s|:,;+=\u2500-\u257f-]*$/.test(text) && !/^[\s-]*- -[\s-]*$/.test(text);
}

function isColumnHeads(text: string): boolean {
	const heads = cellsOfRow(text);
	return /^ab(?:c|$)/i.test(heads) || isRuler(text);
}

/** A first column of 1, 2, 3 may be clues. It numbers the rows if it is longer, or if heads stand over the others. */
function withoutLabels(lines: readonly SourceLine[]): readonly SourceLine[] {
	const labelOf = (at: number): number => Number(rowLabel.exec(lines[at]?.text ?? '')?.[1]);
	const rest = ({text}: SourceLine): string => text.replace(rowLabel, '').replace(/^\s*\|/, '');
	const first = lines.findIndex(
		({text}, at) => labelOf(at) <= 1 && labelOf(at + 1) === labelOf(at) + 1 && !(isRuler(text) && /2/.test(text)),
	);
	if (first < 0) return lines;
	let end = first;
	while (labelOf(end) === labelOf(first) + end - first) end++;
	const [above, top, below] = [lines[first - 1], lines[first] as SourceLine, lines[end]];
	const hasHeads = above && isColumnHeads(above.text) && cellsOfRow(above.text).length < cellsOfRow(top.text).length;
	const isWhole = !(below && cells.test(cellsOfRow(below.text)) && rowLabel.test(below.text));
	if (!hasHeads && !(isWhole && (end - first > 4 || /^\s*\d+[:)]/.test(top.text)))) return lines;
	const rows = lines.slice(first, end).map(line => ({...line, text: rest(line)}));
	return [...lines.slice(0, hasHeads ? first - 1 : first), ...rows, ...lines.slice(end)];
}

/** From the first line of cells to the last. What lies between them is a row, whatever it holds. */
export function positionRowsIn(text: string): PositionRows {
	const lines = withoutLabels(
		topLines(text)
			.map(line => ({...line, text: spelled(line.text).replace(/[\u2502\u2503\u2551]/g, '|')}))
			.filter(line => !isRuling(line.text)),
	);
	const rows = lines.map(({number, text}) => ({number, text: cellsOfRow(text.replaceAll('-', '- '))}));
	const width = rows.find(row => cells.test(row.text) && /[^\dx]|^x|x$|xx/i.test(row.text))?.text.length ?? 0;
	const isRow = ({text}: SourceLine, at: number): boolean => {
		const line = lines[at]?.text.trim() ?? '';
		if (/^\d+x\d+[/:] ?\d+$/.test(line)) return false;
		const isCount = /^(?:\d+|\d+(?:x\d+){1,2}|\d+ \d+ \d+)[,;]*$/.test(line);
		// A row with a slip in it must be refused, and not dropped as a title.
		const hasSlip = text.length === width && [...text].filter(cell => cells.test(cell)).length >= 0.6 * width;
		return isCount ? text.length === width : cells.test(text) || (hasSlip && !/mine|bomb/i.test(text));
	};
	const [first, last] = [rows.findIndex(isRow), rows.findLastIndex(isRow)];
	return {
		rows: first < 0 ? [] : rows.slice(first, last + 1),
		notes: lines.filter((_, at) => at < first || at > last),
	};
}
