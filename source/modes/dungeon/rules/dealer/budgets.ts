import type {Board} from '../../../../board/board.js';
import {solveRoom} from '../../../../run/encounters/logic.js';
import type {Grade} from '../../../../solver/sums/deduce/deduce.js';
import type {Solution} from '../../../../solver/sums/deduce/solve.js';

/** What the dealer may spend. A seed's rooms depend on each of these, so none is borrowed from the solver. */
export const budgets = {
	closingMoves: 40,
	/** After this many trials, the best fair layout is dealt even if it is a little too easy or too hard. */
	fussyTrials: 64,
	/** This many trials in a row without a gain end a line of search. */
	patience: 25,
	/** After this many trials with no fair layout, a trap is dropped. */
	trialsBeforeEasing: 600,
	/** Of the search for one chain of clues: so many, and so many more for each tile. */
	chainSteps: 30_000,
	chainStepsPerTile: 200,
} as const;

export function proveRoom(board: Board, maxGrade: Grade): Solution {
	return solveRoom(board, maxGrade, budgets.chainSteps + budgets.chainStepsPerTile * board.cover.length);
}
