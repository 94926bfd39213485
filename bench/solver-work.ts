import {type Board, coveredBoard} from '../source/board/board.js';
import {type Field, weightAt} from '../source/board/field.js';
import {cellsOf, centreOf} from '../source/board/grid.js';
import {type Layout, layMines} from '../source/board/lay.js';
import {randomFrom} from '../source/board/random.js';
import {uncover} from '../source/board/reveal.js';
import {presets} from '../source/game/setup.js';
import {dealFair} from '../source/solver/sums/deal/deal.js';
import type {Grade} from '../source/solver/sums/deduce/deduce.js';
import {solveBoard} from '../source/solver/sums/deduce/solve.js';
import type {Bot} from '../source/solver/sums/guess/bot.js';
import {type Position, positionOf} from '../source/solver/sums/position.js';

const {beginner, intermediate, expert} = presets;
const large = {width: 100, height: 100, mines: 2000};

export const deals = [
	{layout: beginner, count: 2000},
	{layout: intermediate, count: 1000},
	{layout: expert, count: 1000},
	{layout: {...expert, mines: 130}, count: 300},
	{layout: {...expert, mines: 170}, count: 200},
	{layout: large, count: 20},
];

export function fairBoards(layout: Layout, count: number): Field[] {
	return Array.from({length: count}, (_, seed) => {
		const field = dealFair(layout, centreOf(layout), randomFrom('deal', seed));
		if (!field) throw new Error('No fair board was dealt.');
		return field;
	});
}

/** A random board, open at the centre and at one in so many of its other safe cells. */
export function scatteredBoard(layout: Layout, seed: number, oneIn = Number.POSITIVE_INFINITY): Board {
	const random = randomFrom('position', seed);
	const field = layMines(layout, centreOf(layout), random);
	const probed = cellsOf(field).filter(cell => weightAt(field, cell) === 0 && random.below(1e6) < 1e6 / oneIn);
	return uncover(coveredBoard(field), [centreOf(layout), ...probed]).board;
}

function stuckAt(board: Board, maxGrade: Grade): Board {
	return solveBoard(board, {maxGrade}).board;
}

/** Forty positions of each kind, with no mine known in advance. */
export function oddsPositions(): Position[] {
	const kinds = [
		(seed: number) => stuckAt(scatteredBoard(intermediate, seed), 1),
		(seed: number) => stuckAt(scatteredBoard(expert, seed), 1),
		(seed: number) => stuckAt(scatteredBoard(expert, seed), 3),
		(seed: number) => stuckAt(scatteredBoard({...expert, mines: 130}, seed, 40), 2),
		(seed: number) => scatteredBoard({...expert, mines: 120}, seed, 5),
		(seed: number) => stuckAt(scatteredBoard(large, seed), 1),
	];
	return kinds.flatMap(kind => Array.from({length: 40}, (_, seed) => ({...positionOf(kind(seed)), proven: new Map()})));
}

export function winsOf(bot: Bot, games: number): number {
	let wins = 0;
	for (let game = 0; game < games; game++) wins += Number(bot.wins(randomFrom('bench', game)));
	return wins;
}
