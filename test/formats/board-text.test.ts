import {expect, test} from 'vitest';
import {baredLines, gridLines} from '../../source/formats/board-text.js';
import {boardFrom} from '../support/pictures.js';

test('draws letters, numbers, mines and wrong flags', () => {
	expect(baredLines(boardFrom('o*# fF?'))).toEqual(['  A B C', '1 2 * #', '2 ! F ?']);
});

test('widens every column for a text of two characters, or for two letters', () => {
	expect(gridLines({width: 3, height: 1}, cell => (cell === 1 ? '18' : '.'))).toEqual(['   A  B  C', '1  . 18  .']);
	const lines = gridLines({width: 27, height: 10}, () => '.');
	expect(lines[0]).toMatch(/ Z AA$/);
	expect(new Set(lines.map(line => line.length)).size).toBe(1);
});

test('puts totals at the ends of their lines', () => {
	const totals = {rows: [1, 2], columns: [1, 2]};
	expect(gridLines({width: 2, height: 2}, () => '.', totals)).toEqual(['  A B', '1 . . = 1', '2 . . = 2', '= 1 2']);
});
