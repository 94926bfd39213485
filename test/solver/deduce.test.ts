import {expect, test} from 'vitest';
import {type Deduction, deduce} from '../../source/solver/sums/deduce/deduce.js';
import {type Position, positionOf} from '../../source/solver/sums/position.js';
import {at, boardFrom} from '../support/pictures.js';
import {forAll, lairBoards, layoutsOf, mineBoards, risksOf} from './oracle.js';

const cellsIn = (proofs: Deduction['safe']) => proofs.map(proof => proof.cell);

function expectSoundAndComplete(position: Position) {
	const {grade, safe, mines} = deduce(position);
	for (const {cell, clues} of safe) {
		expect(layoutsOf(position, clues, grade === 3).every(layout => layout.get(cell)! <= position.strength)).toBe(true);
	}
	for (const {cell, clues, weight} of mines) {
		expect(layoutsOf(position, clues, grade === 3).every(layout => layout.get(cell) === weight)).toBe(true);
	}
	expect(safe.length > 0).toBe([...risksOf(position).values()].includes(0));
}

test('every deduction follows from its clues, and no safe cell is missed', () => {
	forAll(mineBoards, 300, board => expectSoundAndComplete(positionOf(board)));
});

test('so too among monsters of several levels', () => {
	const lairs = lairBoards.map(board => positionOf(board, {strength: 1}));
	forAll(
		lairs.filter(({stock}) => stock.length > 2),
		300,
		expectSoundAndComplete,
	);
});

test.each([
	[1, 'o*o.', 'D1'],
	[2, '.*..* ooooo', 'C1'],
	[3, 'o*.. ....', 'D2'],
] as const)('grade %i is the lowest that opens %s', (grade, picture, name) => {
	const board = boardFrom(picture);
	const deduction = deduce(positionOf(board));
	expect(deduction.grade).toBe(grade);
	expect(cellsIn(deduction.safe)).toContain(at(board, name));
	if (grade > 1) expect(deduce(positionOf(board), (grade - 1) as 1 | 2).safe).toEqual([]);
});

test('a wrong flag is not believed', () => {
	expect(deduce(positionOf(boardFrom('of *.'))).safe).toEqual([]);
});
