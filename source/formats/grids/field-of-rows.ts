import {type Field, fieldFromRows, neighboursOf} from '../../board/field.js';
import {largestSide, pointOf} from '../../board/grid.js';
import {counted} from '../../text/phrases.js';
import {checkedRow, faultAt, type SourceLine} from '../lines.js';
import {blank} from './symbols.js';

type Alphabet = {readonly mines: string; readonly safe: string};

const advice = '"*" for a mine and "." for a safe cell, as in "..*"';

/** A grid has one way to write a mine and one a bare safe cell, so that a slip of the finger is not read as either. */
function alphabetOf(cells: string): Alphabet {
	const firstOf = (symbols: string): string | undefined => [...symbols].find(symbol => cells.includes(symbol));
	if (cells.includes('.')) return {mines: '*', safe: '.'};
	// The puzzle sites' empty, blank, mine and exploded mine.
	if (/^[EBMX1-8]+$/.test(cells) && (firstOf('E') || (firstOf('B') && firstOf('MX')))) return {mines: 'MX', safe: 'EB'};
	const mines = firstOf('*MmXxBb9') ?? (/^[01]+$/.test(cells) ? '1' : '*');
	return {mines, safe: firstOf(`${blank}-Oo`) ?? '.'};
}

/** Zeros alone are only a way to write a safe cell. Any other number makes it a solved grid, where all must be right, with a dot for 0. */
function checkNumbers(field: Field, numbers: string, rows: readonly SourceLine[]): void {
	if (!/[1-8]/.test(numbers)) return;
	for (const {0: number, index: cell} of numbers.matchAll(/[0-8.]/g)) {
		const around = neighboursOf(field, cell).filter(other => field.tiles[other] === '*').length;
		if ((number === '.' ? 0 : Number(number)) === around) continue;
		const [x, y] = pointOf(field, cell);
		throw faultAt(
			(rows[y] as SourceLine).number,
			`the ${number === '.' ? 'dot' : number} in column ${x + 1} has ${counted(around, 'mine')} around it`,
		);
	}
}

/** Checks rows of one character a cell, and joins them into a field. */
export function fieldOfRows(rows: readonly SourceLine[]): Field {
	const cells = rows.map(({text}) => text).join('');
	const {mines, safe} = alphabetOf(cells);
	const stray = new RegExp(`[^#0-8${mines}${safe.replace('-', '\\-')}]`, 'u');
	const width = rows[0]?.text.length ?? 0;
	const tiles = rows.map((line, index) => {
		const row = checkedRow(line, width, stray, advice);
		if (width > largestSide || index >= largestSide)
			throw faultAt(line.number, `a board can be at most ${largestSide}x${largestSide}`);
		return row.replace(/[^#]/g, cell => (mines.includes(cell) ? '*' : '.'));
	});
	const field = fieldFromRows(tiles);
	if (mines !== '1') checkNumbers(field, cells, rows);
	return field;
}
