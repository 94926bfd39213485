import type {Board} from '../../../../board/board.js';
import type {Grade} from '../../../../solver/sums/deduce/deduce.js';
import type {Solution} from '../../../../solver/sums/deduce/solve.js';
import {solveRoom} from '../encounters/logic.js';

/** What the dealer may spend. A seed's rooms depend on each of these, so none is borrowed from the solver. */
export type Budgets = {
	readonly closingMoves: number;
	/** After this many trials, the best fair layout is dealt even if it is a little too easy or too hard. */
	readonly fussyTrials: number;
	/** This many trials in a row without a gain end a line of search. */
	readonly patience: number;
	/** After this many trials with no fair layout, a trap is dropped. */
	readonly trialsBeforeEasing: number;
	/** Of the search for one chain of clues: so many, and so many more for each tile. */
	readonly chainSteps: number;
	readonly chainStepsPerTile: number;
};

export function proveRoom(budgets: Budgets, board: Board, maxGrade: Grade): Solution {
	return solveRoom(board, maxGrade, budgets.chainSteps + budgets.chainStepsPerTile * board.cover.length);
}
