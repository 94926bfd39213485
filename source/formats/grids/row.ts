import {inAscii} from './symbols.js';

const between = String.raw`\s,;|"'\u2018\u2019\u201c\u201d\x60[\]{}`;
const separators = new RegExp(`[${between}]+`, 'g');
const runsOfCells = /[.*#](?:[\s,;|]?[.*#])*/g;
const remark = /<-|<=|\u2190|\/\/|\/\*\s|\s(?:--|#) ?\p{L}|\s\(/u;
const wordsAfterCells = new RegExp(String.raw`^([.*#\d${between}]*[${between}])[^.*#\d${between}].*\p{L}{2}`, 'u');
/** As numpy and some spreadsheets write 0 and 1. */
const wholeDecimals = /^[\s[]*(?:(?:-?\d\.0*|\*)(?:[\s,;\]]+|$)){2,}$/;
const label = /^(?:(?:row|line|r)\s*\d+\s*[:=)]?\s|[\p{L} ]{2,20}(?:->|\u2192))/iu;

/** A line without what stands between and around its cells. "-1" is the mine of many programs. */
export function cellsOfRow(line: string): string {
	const text = inAscii(line);
	return (wholeDecimals.test(text) ? text.replace(/\.0*/g, '') : text)
		.replace(/(?<![\d-])-1(?!\d)/g, '*')
		.replace(separators, '');
}

/** Rock alone is no row, so that a title may be ruled off with "#". */
export function isPlainRow(line: string): boolean {
	return /^#*[.*][.*#]*$/.test(cellsOfRow(line));
}

/**
 * Takes off the mark of a quotation, a label before the cells and a comment after them. Words with no sign before them
 * are a comment only beside both a dot and a star, or beside a dot where `isLikelyRow`: "*** Best yet" is a title.
 */
export function withoutRemarks(line: string, isLikelyRow = false): string {
	const text = line.replace(/^\s*(?:>(?!!) ?)+/, '');
	const [signed = ''] = text.replace(label, '').split(remark, 1);
	const cells = cellsOfRow(signed);
	if (/^[.*#\d_]+$/.test(cells)) return /[^#]/.test(cells) ? signed : text;
	const [, lead = ''] = wordsAfterCells.exec(signed) ?? [];
	const led = cellsOfRow(lead);
	return (led.includes('*') && /[.\d]/.test(led)) || (isLikelyRow && /[.*]/.test(led)) ? lead : text;
}

/** A row with a slip in it, in other symbols or among words must not pass for a title: the board would silently lose it. */
export function resemblesRow(line: string, width: number): boolean {
	const text = inAscii(line).trim();
	const row = [...cellsOfRow(line)];
	const hasWord = /\p{L}{3}/u.test(row.join(''));
	const strays = row.filter(cell => !/[.*#]/.test(cell)).length;
	const hasSlip =
		strays <= Math.max(1, row.length / 4) && strays < row.length && Math.abs(row.length - width) <= strays;
	if (hasSlip || (row.length === width && !hasWord && row.some(cell => /[.*]/.test(cell)))) return true;
	if (/^(\*+) ?\p{L}[^*]*\1$/u.test(text)) return false;
	return Array.from(text.matchAll(runsOfCells)).some(({0: run, index}) => {
		const cells = cellsOfRow(run);
		const standsAlone = !/[\p{L}\d]/u.test(text.charAt(index - 1) + text.charAt(index + run.length));
		const isMixed = cells.includes('.') && cells.includes('*');
		return isMixed
			? cells.length >= Math.min(3, width)
			: standsAlone && width > 1 && cells.length === width && /[.*]/.test(cells);
	});
}
