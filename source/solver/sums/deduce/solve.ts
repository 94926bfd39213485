import {type Board, covers, isOpen, isProven, withCover, withProvenFlags} from '../../../board/board.js';
import {weightAt} from '../../../board/field.js';
import type {Cell} from '../../../board/grid.js';
import {hiddenCellsOf, stockOf} from '../position.js';
import {chainClaims, patientSteps} from './chains.js';
import type {Grade} from './deduce.js';
import {Player, webOfField} from './player.js';
import type {Prover} from './prover.js';
import {hasOnlyMines, unknownsOf} from './unknowns.js';

export type SolveOptions = {
	readonly maxGrade?: Grade;
	/** The budget of each search for a chain. By default it grows with the board. */
	readonly chainSteps?: number | undefined;
	/** In a lair: the greatest level that is safe to dig. It may only rise. */
	readonly strengthOf?: (board: Board) => number;
	/** By default, that every empty cell is open. */
	readonly isDone?: (board: Board) => boolean;
};

export type Solution = {
	/** As far as logic got. If that is not the end, the mines that it is sure of have proven flags. */
	readonly board: Board;
	readonly solved: boolean;
	/** How many rounds of digs needed each grade. A grade is tried only when those below it give no safe cell. */
	readonly steps: Readonly<Record<Grade, number>>;
};

/** Far less than a hint may spend, so that a hint finds whatever this does. */
function chainStepsFor(area: number): number {
	return Math.min(patientSteps / 4, 30_000 + 200 * area);
}

function playerOn(board: Board, hidden: readonly Cell[]): Player {
	const {field} = board;
	const player = new Player(webOfField(field));
	const {prover, weights} = player;
	const {area, clueCount} = prover.web;
	// Only hidden cells get a weight, as a monster that is already slain counts in no clue.
	for (const cell of hidden) weights[cell] = weightAt(field, cell);
	for (const cell of field.fog ?? []) player.isFogged[cell] = 1;
	const heaviest = hidden.reduce((most, cell) => Math.max(most, weights[cell]!), 1);
	prover.reset(heaviest, hidden);
	for (const cell of hidden) {
		if (isProven(board, cell)) prover.narrow(cell, weights[cell]!, weights[cell]!);
	}
	for (let cell = 0; cell < area; cell++) {
		if (isOpen(board, cell)) player.dig(cell);
	}
	for (let total = area; total < clueCount; total++) player.showClue(total);
	return player;
}

/** Narrows until some cell is safe, and returns the grade that this took. */
function proveSafeCell(
	prover: Prover,
	stock: readonly number[],
	maxGrade: Grade,
	chainSteps: number,
): Grade | undefined {
	prover.applySingles();
	if (prover.safe.length > 0) return 1;
	while (maxGrade >= 2 && prover.applyPair()) {
		prover.applySingles();
		if (prover.safe.length > 0) return 2;
	}
	if (maxGrade < 3) return undefined;
	const unknowns = unknownsOf(prover, stock);
	for (const {cell, low, high} of chainClaims(unknowns, prover.strength, chainSteps)) {
		prover.narrow(cell, low, high);
		// Counting gives all its claims at once, but each one from the search costs more.
		if (!hasOnlyMines(unknowns)) break;
	}
	return prover.safe.length > 0 ? 3 : undefined;
}

/** Plays on from a board by logic alone. The player's flags are ignored. */
export function solveBoard(start: Board, options: SolveOptions = {}): Solution {
	const {maxGrade = 3, chainSteps = chainStepsFor(start.cover.length), strengthOf, isDone} = options;
	const hidden = hiddenCellsOf(start);
	const player = playerOn(start, hidden);
	const {prover, weights} = player;
	const stock = stockOf(hidden.map(cell => weights[cell]!));
	const steps = {1: 0, 2: 0, 3: 0};
	let emptyLeft = stock[0]!;
	let board = start;
	let dug: Cell[] = [];
	// Drawing the board costs more than solving it, so it is brought up to date only for those who look.
	const currentBoard = (): Board => {
		if (dug.length > 0) board = withCover(board, dug, covers.open);
		dug = [];
		return board;
	};

	while (!(isDone ? isDone(currentBoard()) : emptyLeft === 0)) {
		const strength = strengthOf?.(currentBoard()) ?? 0;
		if (strength !== prover.strength) {
			prover.strength = strength;
			prover.safe.push(...hidden.filter(cell => !player.isOpen[cell] && prover.high[cell]! <= strength));
		}
		const grade = proveSafeCell(prover, stock, maxGrade, chainSteps);
		if (!grade) {
			const sure = hidden.filter(cell => !player.isOpen[cell] && prover.low[cell] === prover.high[cell]);
			return {board: withProvenFlags(currentBoard(), sure), solved: false, steps};
		}
		steps[grade]++;
		for (const cell of prover.safe.splice(0)) {
			if (weights[cell] === 0) emptyLeft--;
			dug.push(cell);
			player.dig(cell);
		}
	}
	return {board: currentBoard(), solved: true, steps};
}
