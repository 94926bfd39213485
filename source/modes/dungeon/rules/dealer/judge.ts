import {piecesOf} from '../../../../board/bbbv.js';
import {type Board, isOpen, isUnsettled} from '../../../../board/board.js';
import {neighboursOf} from '../../../../board/field.js';
import {type Cell, cellsOf} from '../../../../board/grid.js';
import type {Grade} from '../../../../solver/sums/deduce/deduce.js';
import type {Solution} from '../../../../solver/sums/deduce/solve.js';
import type {Range} from '../../../../text/range.js';
import {hardStepsOf, solveRoom} from '../encounters/logic.js';
import type {Site} from '../model/kind.js';
import {type Reasoning, stageAt} from './difficulty.js';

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

/** How well one layout suits its room. */
export type Suitability = {
	/** Where logic stuck, if the room is not fair. */
	readonly stuck?: Board | undefined;
	/** It is fair, but breaks the rule of its kind. It is never dealt. */
	readonly isFalseToKind?: boolean;
	/** By how many steps it is too easy or too hard. It is dealt if nothing better is found. */
	readonly miss: number;
	readonly runes?: readonly Cell[];
};

/** Given a layout as the rogue would find it. */
export type Judge = (entry: Board) => Suitability;

/** Rounds of digs, each of which the one before made possible. With fewer, a room is over as soon as it is begun. */
const fewestSteps = 5;

/** Digs that no flood makes for the rogue. */
const fewestDigs = 14;
const digsPerStep = 3;

function digsShort(entry: Board): number {
	const {openings, loneNumbers} = piecesOf(entry.field);
	// An opening is still to be dug while its first zero is hidden, whatever is open of its rim.
	const digs = [...openings.map(([first]) => first as number), ...loneNumbers].filter(cell => !isOpen(entry, cell));
	return Math.ceil(Math.max(0, fewestDigs - digs.length) / digsPerStep);
}

function missOf(value: number, {least, most}: Range): number {
	return Math.max(0, least - value, value - most);
}

/** The undecided tiles that some clue on show counts; every undecided tile where there is none such. */
export function frontierOf(board: Board): Cell[] {
	const {field} = board;
	const undecided = cellsOf(field).filter(cell => isUnsettled(board, cell));
	const frontier = undecided.filter(cell => neighboursOf(field, cell).some(other => isOpen(board, other)));
	return frontier.length > 0 ? frontier : undecided;
}

/** Asks that logic clears the room, and by the reasoning wanted: by default, that of its depth. */
export function byReasoning({depth, budgets}: Site, {maxGrade, hardSteps}: Reasoning = stageAt(depth)): Judge {
	return entry => {
		const solution = proveRoom(budgets, entry, maxGrade);
		const hard = hardStepsOf(solution);
		const tooShort = Math.max(0, fewestSteps - hard - solution.steps[1]) + (solution.solved ? digsShort(entry) : 0);
		// A long chain is slow work for a person, so most hard steps should need two clues only.
		const tooTangled = Math.max(0, solution.steps[3] - Math.floor(hardSteps.least / 2));
		const miss = missOf(hard, hardSteps) + tooShort + tooTangled;
		return {stuck: solution.solved ? undefined : solution.board, miss};
	};
}
