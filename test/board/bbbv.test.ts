import fc from 'fast-check';
import {expect, test} from 'vitest';
import {difficultyOf} from '../../source/board/bbbv.js';
import {coveredBoard, isOpen} from '../../source/board/board.js';
import {neighboursOf} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {uncover} from '../../source/board/reveal.js';
import {anyField} from '../formats/samples.js';
import {boardFrom} from '../support/pictures.js';

test.each([
	['... ...', 1, 1],
	['... .*. ...', 8, 0],
	['..*..', 2, 2],
	['..#.*', 2, 1],
])('%s has a 3BV of %i and %i openings', (picture, bbbv, openings) => {
	expect(difficultyOf(boardFrom(picture).field)).toEqual({bbbv, openings});
});

test('the part that is done counts only what is open', () => {
	const board = boardFrom('oo*.*o*..');
	expect(difficultyOf(board.field, cell => isOpen(board, cell))).toEqual({bbbv: 2, openings: 1});
});

test('3BV is the count of digs that clear a board, zeros first', () => {
	const property = fc.property(anyField(), field => {
		const safe = cellsOf(field).filter(cell => field.tiles[cell] === '.');
		const zeros = safe.filter(cell => neighboursOf(field, cell).every(other => field.tiles[other] === '.'));
		let board = coveredBoard(field);
		let digs = 0;
		for (const cell of [...zeros, ...safe]) {
			if (!isOpen(board, cell)) digs++;
			board = uncover(board, [cell]).board;
		}
		expect(difficultyOf(field).bbbv).toBe(digs);
	});
	fc.assert(property, {seed: 2});
});
