import {coveredBoard, flagsOf} from '../../../board/board.js';
import {type Field, fieldWithMines, minesOf} from '../../../board/field.js';
import {areaOf, type Cell, cellsAround, eightAround} from '../../../board/grid.js';
import type {Layout} from '../../../board/lay.js';
import type {Random} from '../../../board/random.js';
import {uncover} from '../../../board/reveal.js';
import type {Grade} from '../deduce/deduce.js';
import {solveBoard} from '../deduce/solve.js';
import {dealFair} from './deal.js';

/** Cells of boards that may be solved in the search for one board. */
const mostCells = 6_000_000;
const mostSwaps = 2000;
/** Once the level is reached, a harder board is not worth a wait. */
const hastyCells = 60_000;
/** A board asks for its level's reasoning once for so many cells, as far as the budget and `mostSteps` allow. */
const cellsPerStep = 160;
const mostSteps = 3;
/** A large board can take several swaps at a time without being spoilt by one of them. */
const cellsPerSwap = 4000;

/**
 * How often a board calls for reasoning of this grade, or nothing if that is not enough to win it. That the rest is
 * safe once every mine is found takes no reasoning.
 */
export function stepsAtGrade(field: Field, start: Cell, grade: Grade): number | undefined {
	const mines = minesOf(field).length;
	const first = uncover(coveredBoard(field), [start]).board;
	const lower = solveBoard(first, {maxGrade: Math.max(1, grade - 1) as Grade});
	if (lower.solved || flagsOf(lower.board).length === mines) return grade === 1 ? lower.steps[1] : 0;
	const {solved, board, steps} = solveBoard(lower.board, {maxGrade: grade});
	return solved || flagsOf(board).length === mines ? Math.max(1, steps[grade]) : undefined;
}

function withSwaps(field: Field, spared: readonly Cell[], random: Random): Field {
	const area = areaOf(field);
	const mines = minesOf(field);
	for (let swap = 0; swap < area / cellsPerSwap; swap++) {
		const cell = random.below(area);
		if (!spared.includes(cell) && !mines.includes(cell)) mines[random.below(mines.length)] = cell;
	}
	return fieldWithMines(field, mines);
}

/** A board that is won by reasoning of this grade and by none below it; nothing if the budget runs out. */
export function dealAtLevel(layout: Layout, start: Cell, random: Random, grade: Grade): Field | undefined {
	let field = dealFair(layout, start, random, grade > 1);
	if (!field) return undefined;
	const area = areaOf(layout);
	const wanted = grade === 1 ? 0 : Math.min(mostSteps, Math.ceil(area / cellsPerStep));
	const spared = [start, ...cellsAround(layout, start, eightAround)];
	let steps = stepsAtGrade(field, start, grade) ?? -1;
	// Moving mines one by one, and keeping each move that leaves the board fair and no easier, makes it harder in the end.
	for (let swap = 0; steps < wanted && swap < mostSwaps && swap * area < (steps > 0 ? hastyCells : mostCells); swap++) {
		const swapped = withSwaps(field, spared, random);
		const found = stepsAtGrade(swapped, start, grade) ?? -1;
		if (found >= steps) [field, steps] = [swapped, found];
	}
	return steps >= Math.min(1, wanted) ? field : undefined;
}
