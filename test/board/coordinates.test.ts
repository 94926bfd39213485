import {expect, test} from 'vitest';
import {cellName, columnName, parseCell} from '../../source/board/coordinates.js';
import {cellsOf} from '../../source/board/grid.js';

const expert = {width: 30, height: 16};

test('columns run A to Z, then AA', () => {
	expect([0, 25, 26, 27, 52, 254].map(columnName)).toEqual(['A', 'Z', 'AA', 'AB', 'BA', 'IU']);
});

test("every cell's name reads back", () => {
	const size = {width: 255, height: 11};
	expect(cellsOf(size).map(cell => parseCell(size, cellName(size, cell)))).toEqual(cellsOf(size));
});

test('a name takes any case, and spaces', () => {
	expect(parseCell(expert, ' aB 12 ')).toBe(11 * 30 + 27);
});

test.each([
	['', 'The column letter is missing: columns run from A to AD.'],
	['12', 'The column letter is missing'],
	['AE1', 'There is no column "AE": columns run from A to AD.'],
	['B', 'The row number is missing: rows run from 1 to 16.'],
	['B0', 'There is no row "0"'],
	['B17', 'There is no row "17": rows run from 1 to 16.'],
	['B1.5', 'There is no row "1.5"'],
	['B\u001b[2J', 'There is no row "?[2J"'],
])('%j has its own message', (text, message) => {
	expect(() => parseCell(expert, text)).toThrow(message);
});
