import {expect, test} from 'vitest';
import {coveredBoard} from '../../source/board/board.js';
import {cellName} from '../../source/board/coordinates.js';
import {cellsAround} from '../../source/board/grid.js';
import {layMines} from '../../source/board/lay.js';
import {randomFrom} from '../../source/board/random.js';
import {uncover} from '../../source/board/reveal.js';
import {solveBoard} from '../../source/solver/sums/deduce/solve.js';
import {proverOf, unknownsOf} from '../../source/solver/sums/deduce/unknowns.js';
import {bestGuess} from '../../source/solver/sums/guess/guess.js';
import {tossUpsSpared} from '../../source/solver/sums/guess/lurking.js';
import {Supposer} from '../../source/solver/sums/guess/suppose.js';
import {surveyAfter} from '../../source/solver/sums/guess/survey.js';
import {unavoidableGuess} from '../../source/solver/sums/guess/unavoidable.js';
import {countLayouts} from '../../source/solver/sums/odds/count.js';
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

function supposerOf(position: Position) {
	const unknowns = unknownsOf(proverOf(position), position.stock);
	return new Supposer({shape: position, unknowns, count: countLayouts(unknowns, {steps: 1e6})!}, {steps: 1e6});
}

test('what a dig would show, and the odds after it, are as brute force counts them', () => {
	forAll(mineBoards, 150, board => {
		const position = positionOf(board);
		const supposer = supposerOf(position);
		const {survey} = supposer;
		const all = layoutsOf(position);
		const undecided = [...survey.unknowns.frontier, ...survey.unknowns.untouched];
		for (const cell of undecided.slice(0, 4)) {
			const counted = supposer.around(cell);
			if (counted.length === 0) continue;
			let seen = 0;
			supposer.suppose({clear: [cell], mined: [], counted}, ({number, share, chances}) => {
				const shows = layout => counted.reduce((sum, other) => sum + layout.get(other), 0) === number;
				const fitting = all.filter(layout => layout.get(cell) === 0 && shows(layout));
				const chanceAt = other => fitting.filter(layout => layout.get(other) === 1).length / fitting.length;
				seen += fitting.length;
				expect(share).toBeCloseTo(fitting.length / all.length, 9);
				for (const other of counted) expect(chances[other]).toBeCloseTo(chanceAt(other), 9);
				const [safe, mines] = [0, 1].map(sure => counted.filter(other => chanceAt(other) === sure));
				const after = surveyAfter(survey, cell, {number, safe, mines}, {steps: 1e6})!;
				expect(Math.exp(after.count.logLayouts)).toBeCloseTo(fitting.length, 6);
			});
			expect(seen).toBe(all.filter(layout => layout.get(cell) === 0).length);
		}
	});
});

test('a box between four mines is a 50/50 that cannot wait, and a pair beside hidden cells can', () => {
	const far = '.*..'.repeat(5);
	const guessOn = (rows: string[]) => {
		const position = positionOf(boardFrom(rows.map(row => row + far).join(' ')));
		const cell = unavoidableGuess(supposerOf(position).survey);
		return cell && cellName(position, cell);
	};
	expect(guessOn(['oooooooo', 'o*oo*ooo', 'oo*.oooo', 'oo.*oooo', 'o*oo*ooo', 'oooooooo'])).toBe('C3');
	expect(guessOn(['oo*.', 'oo..', '**..', '....'])).toBeUndefined();
});

test('a corner is favoured by the chance of the 50/50s that it would settle', () => {
	// Five mines lie in 4,368 ways. A pair fixes 3 mines and 1 clear cell, which 66 do; the box 3 and 2, which 55 do.
	const position = positionOf(boardFrom('.... '.repeat(4)), {mines: 5});
	const [corner] = tossUpsSpared(supposerOf(position), [0]);
	expect(corner).toBeCloseTo((2 * 66) / (4368 - 66) + 55 / (4368 - 55), 9);
});

test('with a rival, the search gives that cell exactly when it is the best', () => {
	for (let seed = 0; seed < 12; seed++) {
		const field = layMines({width: 16, height: 16, mines: 60}, 0, randomFrom(seed));
		const {board, solved} = solveBoard(uncover(coveredBoard(field), [0]).board);
		if (solved) continue;
		const position = positionOf(board);
		const {cell} = bestGuess(position)!;
		const rivals = new Set([cell, ...position.hidden.slice(0, 6)]);
		expect([...rivals].filter(rival => bestGuess(position, rival)!.cell === rival)).toEqual([cell]);
	}
});
