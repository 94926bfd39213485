import {largestSide} from '../../board/grid.js';
import {quoted} from '../../text/printable.js';
import {faultAt, type SourceLine} from '../lines.js';
import {isRuler, withoutRowNumbers, withoutSize} from './headings.js';
import {cellsOfRow, resemblesRow, withoutRemarks} from './row.js';

const mostTitleLines = 100;
const mostLines = 4 * largestSide + mostTitleLines;
/** A row of the widest board, in the longest names of emoji, is shorter. */
const longestLine = 10_000;
const longestText = 2_000_000;
const year = /^(?:19|20)\d\d$/;
const marked = /^[#\d]*[.*_][.*#\d_]*$/;
const lettered = /^(?:[\dEBMX]+|[\dOX_-]+|[\dox_-]+|[\d*oO_-]+|[\dMmBb_-]+)$/;

/** The first lines as they are, since a space or a tab at either end may be a cell. */
export function topLines(text: string): SourceLine[] {
	return text
		.slice(0, longestText)
		.split('\n', mostLines)
		.map((line, index) => ({number: index + 1, text: line.slice(0, longestLine)}))
		.filter(line => line.text !== '');
}

/** A line of a frame, or the one under the head of a Markdown table. */
function isRuling(text: string): boolean {
	return /^[\s|:+-]*$/.test(text) && /\+-|-\+|--:? ?\|/.test(text);
}

/** Where dots or stars are, only they make a row, so that a title of capitals or figures stays a title. */
function rowTestFor(lines: readonly SourceLine[]): (line: string) => boolean {
	const rows = lines.map(({text}) => cellsOfRow(text)).filter(cells => marked.test(cells) && /[^_]/.test(cells));
	const isDotted = rows.some(cells => cells.includes('.'));
	const width = rows[0]?.length;
	return line => {
		const cells = cellsOfRow(line);
		if (isDotted)
			return (
				(marked.test(cells) && /[^_]/.test(cells)) ||
				(/^\d+$/.test(cells) && cells.length === width && !year.test(line.trim()))
			);
		return marked.test(cells) || lettered.test(cells);
	};
}

/** Whether a line that stands apart from the rows may be one all the same. */
function mayBeRow(text: string, width: number, isDotted: boolean): boolean {
	const cells = [...cellsOfRow(text)];
	const isInEmoji = /:\w+:|\|\||^(?:\p{So}|\s|\ufe0f)+$/u.test(text) && cells.length === width;
	const hasComment = !isDotted && width > 1 && /^\d+(?=\D)/.exec(cells.join(''))?.[0].length === width;
	const isAsWide =
		!isDotted && cells.length === width && !/\p{L}{3}/u.test(text) && cells.some(cell => /[\d_?]/.test(cell));
	return isInEmoji || hasComment || isAsWide || resemblesRow(text, width);
}

/** The cells of each row, below any title and above any note. Nothing that may be a row is left out. */
export function rowsAmong(given: readonly SourceLine[]): SourceLine[] {
	const filled = given.filter(({text}) => cellsOfRow(text) !== '' && !isRuling(text));
	const plain = withoutRowNumbers(filled.map(line => ({...line, text: withoutRemarks(line.text)})));
	const isRow = rowTestFor(plain);
	const lines = withoutSize(plain, isRow);
	const hasNumbers = lines.some(({text}) => /^(?=.*\d)(?=.*[.*_])[.*\d_]+$/.test(cellsOfRow(text)));
	const isBare = !hasNumbers && lines.some(({text}) => marked.test(cellsOfRow(text)) && cellsOfRow(text).includes('.'));
	const firstSure = lines.findIndex(({text}) => isRow(text) && !(isBare && isRuler(text)));
	const sure = lines[firstSure];
	if (!sure || firstSure > mostTitleLines) return [];

	const width = cellsOfRow(sure.text).length;
	const isDotted = lines.some(({text}) => isRow(text) && cellsOfRow(text).includes('.'));
	const isPart = ({text}: SourceLine): boolean => isRow(text) || mayBeRow(text, width, isDotted);
	const isNote = (line: SourceLine): boolean =>
		!isPart(line) &&
		/\p{L}{2}/u.test(line.text) &&
		!/^\s*[.*]{2}/.test(line.text) &&
		cellsOfRow(line.text).length > width + 1;
	const first = lines.findIndex((line, at) => at === firstSure || (isPart(line) && !isRuler(line.text)));
	const last = lines.findLastIndex((line, at) => at === firstSure || !isNote(line));
	return lines.slice(first, last + 1).map(({number, text}, at) => {
		const cells = cellsOfRow(withoutRemarks(text, at > 0));
		if (/^\s*field ?#\d/i.test(text)) throw faultAt(number, 'a second board begins here: give one at a time');
		if (at === 0 && /\p{L}{3}/u.test(cells) && !isRow(text))
			throw faultAt(number, `${quoted(text.trim(), 24)} may be a title or a row: write a row alone, as in "..*"`);
		return {number, text: cells};
	});
}
