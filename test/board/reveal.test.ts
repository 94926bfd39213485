import fc from 'fast-check';
import {expect, test} from 'vitest';
import {clueAt, coveredBoard, isOpen} from '../../source/board/board.js';
import {fieldWithMines, neighboursOf} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {applyMove} from '../../source/board/moves.js';
import {uncover} from '../../source/board/reveal.js';
import {anyField} from '../formats/samples.js';
import {boardFrom, pictureOf} from '../support/pictures.js';

const seen = (board, cell) => pictureOf(uncover(board, [cell]).board);

test('a flood leaves a wrong flag standing, which can be taken off and dug', () => {
	const rules = {questionMarks: false};
	const flooded = uncover(boardFrom('.f.. ...*'), [0]).board;
	expect(pictureOf(flooded)).toBe('0F1. 001.');
	const unflagged = applyMove(flooded, {type: 'flag', cell: 1}, rules).board;
	expect(pictureOf(applyMove(unflagged, {type: 'dig', cell: 1}, rules).board)).toBe('001. 001.');
});

test('a flood opens question marks, and stops at rock', () => {
	expect(seen(boardFrom('.?#.'), 0)).toBe('00#.');
});

test('fog starts no flood', () => {
	const {field, cover} = boardFrom('....');
	expect(seen({field: {...field, fog: [1]}, cover}, 0)).toBe('0~..');
});

test("a flood follows the field's own neighbours", () => {
	const leaps = [-2, 2].map(x => [x, 0]);
	expect(seen(boardFrom('......*', leaps), 0)).toBe('0.0.1..');
});

test('a slain monster lowers the clues round it, which flood in turn', () => {
	expect(seen(boardFrom('*2o..'), 1)).toBe('.1000');
});

test('the largest board floods without recursion', () => {
	const {opened} = uncover(coveredBoard(fieldWithMines({width: 255, height: 255}, [0])), [40_000]);
	expect(opened).toHaveLength(255 * 255 - 1);
});

test('a flood opens, once each, just the cells that a chain of zeros reaches', () => {
	const property = fc.property(anyField(), fc.nat(), (field, place) => {
		const start = place % field.tiles.length;
		fc.pre(field.tiles[start] === '.');
		const reached = new Set([start]);
		for (const cell of reached) {
			const around = neighboursOf(field, cell);
			if (around.every(other => field.tiles[other] === '.')) for (const other of around) reached.add(other);
		}
		const {board, opened} = uncover(coveredBoard(field), [start]);
		expect(opened.toSorted()).toEqual([...reached].sort());
		expect(new Set(cellsOf(field).filter(cell => isOpen(board, cell)))).toEqual(reached);
		expect(clueAt(board, start)).toBe(neighboursOf(field, start).filter(cell => field.tiles[cell] === '*').length);
	});
	fc.assert(property, {seed: 2});
});
