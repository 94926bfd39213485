import {expect, test} from 'vitest';
import {cellName} from '../../source/board/coordinates.js';
import {cellsAround} from '../../source/board/grid.js';
import {bestGuess} from '../../source/solver/sums/guess/guess.js';
import {type Position, positionOf} from '../../source/solver/sums/position.js';
import {boardFrom} from '../support/pictures.js';
import {forAll, layoutsOf, mineBoards, risksOf} from './oracle.js';

/** How many of the layouts perfect play wins after digging this cell, by trying every line. */
function winsAfter(position: Position, layouts: Map<number, number>[], cell: number, left: readonly number[]): number {
	const around = cellsAround(position, cell, position.neighbours);
	const numberIn = layout => around.reduce((sum, other) => sum + (layout.get(other) ?? 0), 0);
	const survivors = layouts.filter(layout => layout.get(cell) === 0);
	const rest = left.filter(other => other !== cell);
	return [...new Set(survivors.map(numberIn))].reduce((wins: number, number) => {
		const part = survivors.filter(layout => numberIn(layout) === number);
		return wins + (part.length === 1 ? 1 : Math.max(...rest.map(next => winsAfter(position, part, next, rest))));
	}, 0);
}

test('in an endgame, no guess wins more often than the one chosen', () => {
	const stuck = mineBoards
		.map(board => positionOf(board))
		.filter(position => position.hidden.length <= 7)
		.filter(position => {
			const risks = [...risksOf(position).values()];
			return !risks.includes(0) && risks.some(risk => risk < 1);
		});
	forAll(stuck, 100, position => {
		const winsWith = cell => winsAfter(position, layoutsOf(position), cell, position.hidden);
		const {cell, chance} = bestGuess(position)!;
		expect(winsWith(cell)).toBe(Math.max(...position.hidden.map(winsWith)));
		expect(chance).toBeCloseTo(risksOf(position).get(cell)!, 12);
	});
});

test('an untouched board is opened in a corner', () => {
	const position = positionOf(boardFrom('......... '.repeat(9)), {mines: 10});
	expect(['A1', 'I1', 'A9', 'I9']).toContain(cellName(position, bestGuess(position)!.cell));
});

test('a toss-up that nothing can settle is taken before safer cells', () => {
	const position = positionOf(boardFrom(`*o*o*${'.*..'.repeat(5)} .o*o*${'...*'.repeat(5)}`));
	expect(bestGuess(position)).toMatchObject({cell: 0, chance: 0.5});
});

test('there is no guess where every hidden cell is a mine', () => {
	expect(bestGuess(positionOf(boardFrom('o*')))).toBeUndefined();
});
