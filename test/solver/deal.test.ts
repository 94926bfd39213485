import fc from 'fast-check';
import {expect, test} from 'vitest';
import {difficultyOf} from '../../source/board/bbbv.js';
import {clueAt, coveredBoard} from '../../source/board/board.js';
import {minesOf} from '../../source/board/field.js';
import {areaOf, cellsOf, centreOf} from '../../source/board/grid.js';
import type {Layout} from '../../source/board/lay.js';
import {outcomeOf} from '../../source/board/outcome.js';
import {randomFrom} from '../../source/board/random.js';
import {uncover} from '../../source/board/reveal.js';
import {dealFair} from '../../source/solver/sums/deal/deal.js';
import {mostFairMines} from '../../source/solver/sums/deal/most-mines.js';
import {solveBoard} from '../../source/solver/sums/deduce/solve.js';
import {positionOf} from '../../source/solver/sums/position.js';
import {forAll, risksOf} from './oracle.js';

function openedDeal(layout: Layout, start: number, seed = 0) {
	const field = dealFair(layout, start, randomFrom(seed))!;
	expect(minesOf(field)).toHaveLength(layout.mines);
	expect(minesOf(field)).not.toContain(start);
	const {board} = uncover(coveredBoard(field), [start]);
	expect(outcomeOf(board, false)).toBe('unfinished');
	return board;
}

test.each([
	[4, 2],
	[2, 6],
	[4, 3],
	[3, 5],
	[4, 4],
])('brute force wins every deal of %i by %i, from every cell and with any allowed count', (width, height) => {
	const size = {width, height};
	for (let mines = 1; mines <= mostFairMines(size); mines++) {
		for (const start of cellsOf(size)) {
			let board = openedDeal({...size, mines}, start);
			while (outcomeOf(board, false) === 'unfinished') {
				const safe = [...risksOf(positionOf(board))].filter(([, risk]) => risk === 0).map(([cell]) => cell);
				expect(safe).not.toEqual([]);
				board = uncover(board, safe).board;
			}
		}
	}
});

test.each([
	[9, 9, 35],
	[16, 16, 99],
	[30, 16, 170],
])(
	"Tatham's %i by %i with %i mines is allowed, and dealt from a corner, an edge and within",
	(width, height, mines) => {
		expect(mostFairMines({width, height})).toBeGreaterThanOrEqual(mines);
		for (const start of [0, 4, 4 * width + 4])
			expect(solveBoard(openedDeal({width, height, mines}, start)).solved).toBe(true);
	},
);

test('any size is dealt up to its limit, with an opening at the first cell', () => {
	const side = fc.integer({min: 4, max: 40});
	forAll(fc.tuple(side, side, fc.nat(), fc.boolean()), 80, ([width, height, seed, isFull]) => {
		const most = mostFairMines({width, height});
		const start = seed % (width * height);
		const board = openedDeal({width, height, mines: isFull ? most : 1 + (seed % most)}, start, seed);
		expect(clueAt(board, start)).toBe(0);
		expect(solveBoard(board).solved).toBe(true);
	});
});

test.each([
	[2, 255],
	[255, 3],
	[255, 255],
])('%i by %i is dealt at its limit, and with one mine', (width, height) => {
	for (const mines of [1, mostFairMines({width, height})]) {
		expect(solveBoard(openedDeal({width, height, mines}, 0)).solved).toBe(true);
	}
});

test('the limit is at least 37% on the presets, and nothing where a first cell touches all the others', () => {
	const sizeOf = (width, height) => ({width, height});
	for (const size of [sizeOf(9, 9), sizeOf(16, 16), sizeOf(30, 16)]) {
		expect(mostFairMines(size) / areaOf(size)).toBeGreaterThanOrEqual(0.37);
	}
	expect([sizeOf(2, 2), sizeOf(2, 3), sizeOf(3, 3)].map(mostFairMines)).toEqual([0, 0, 0]);
});

test('where no fair board exists, none is dealt', () => {
	expect(dealFair({width: 2, height: 2, mines: 1}, 0, randomFrom(0))).toBeUndefined();
});

test('a seed gives one board', () => {
	const deal = seed => dealFair({width: 30, height: 16, mines: 150}, 0, randomFrom(seed));
	expect(deal('a')).toEqual(deal('a'));
	expect(deal('a')).not.toEqual(deal('b'));
});

test('dense boards are neither clumped nor bare in any cell', () => {
	const layout = {width: 30, height: 16, mines: 170};
	const fields = Array.from({length: 300}, (_, seed) => dealFair(layout, centreOf(layout), randomFrom(seed))!);
	const shares = cellsOf(layout).map(cell => fields.filter(({tiles}) => tiles[cell] === '*').length / fields.length);
	const beyondOpening = shares.filter(share => share > 0);
	expect(beyondOpening).toHaveLength(areaOf(layout) - 9);
	expect(Math.min(...beyondOpening)).toBeGreaterThan(0.2);
	expect(Math.max(...beyondOpening)).toBeLessThan(0.55);
	expect(fields.reduce((sum, field) => sum + difficultyOf(field).bbbv, 0) / fields.length).toBeGreaterThan(200);
});
