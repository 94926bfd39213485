import {expect, test} from 'vitest';
import {boardLines} from '../../source/formats/board-text.js';
import {boardFrom} from '../support/pictures.js';

test('draws letters, numbers and only what the player sees', () => {
	expect(boardLines(boardFrom('o*# fF?'))).toEqual(['  A B C', '1 2 . #', '2 F F ?']);
});

test('shows mines, monsters and wrong flags when asked', () => {
	expect(boardLines(boardFrom('*fF3'), true)).toEqual(['   A  B  C  D', '1  *  !  F M3']);
});

test('widens every column for a clue of two digits, or for two letters', () => {
	expect(boardLines(boardFrom('9o9'))).toEqual(['   A  B  C', '1  . 18  .']);
	const lines = boardLines(boardFrom(`${'.'.repeat(27)} `.repeat(10)));
	expect(lines[0]).toMatch(/ Z AA$/);
	expect(new Set(lines.map(line => line.length)).size).toBe(1);
});

test('shows fog, and totals where the field has them', () => {
	const {field, cover} = boardFrom('o* **');
	const board = {field: {...field, fog: [0], totals: true}, cover};
	expect(boardLines(board)).toEqual(['  A B', '1 ~ . = 1', '2 . . = 2', '= 1 2']);
});
