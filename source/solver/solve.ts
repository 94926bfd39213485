import {type Board, covers, isOpen, isProven, withCover, withProvenFlags} from '../board/board.js';
import {isFloor, weightAt} from '../board/field.js';
import {type Cell, cellsOf} from '../board/grid.js';
import {chainClaims} from './chains.js';
import type {Grade} from './deduce.js';
import {Player, webOfField} from './player.js';
import {stockOf} from './position.js';
import type {Prover} from './prover.js';
import {hasOnlyMines, unknownsOf} from './unknowns.js';

export type SolveOptions = {
	readonly maxGrade?: Grade;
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
const chainStepsPerCell = 400;

function playerOn(board: Board): Player {
	const {field} = board;
	const player = new Player(webOfField(field));
	const {prover, weights} = player;
	const cells = cellsOf(field);
	let heaviest = 1;
	for (const cell of cells) {
		weights[cell] = weightAt(field, cell);
		if (!isOpen(board, cell)) heaviest = Math.max(heaviest, weights[cell]!);
	}
	for (const cell of field.fog ?? []) player.isFogged[cell] = 1;
	player.reset(heaviest);
	for (const cell of cells) {
		// A monster that is already slain counts in no clue.
		if (isOpen(board, cell)) weights[cell] = 0;
		if (!isFloor(field, cell)) player.isOpen[cell] = 1;
		if (!isFloor(field, cell) || isProven(board, cell)) prover.narrow(cell, weights[cell]!, weights[cell]!);
	}
	for (const cell of cells) {
		if (isOpen(board, cell)) player.dig(cell);
	}
	for (let total = cells.length; total < prover.web.clueCount; total++) player.showClue(total);
	prover.safe.length = 0;
	return player;
}

/** Narrows until some cell is safe, and returns the grade that this took. */
function proveSafeCell(prover: Prover, stock: readonly number[], maxGrade: Grade): Grade | undefined {
	prover.applySingles();
	if (prover.safe.length > 0) return 1;
	while (maxGrade >= 2 && prover.applyPair()) {
		prover.applySingles();
		if (prover.safe.length > 0) return 2;
	}
	if (maxGrade < 3) return undefined;
	const unknowns = unknownsOf(prover, stock);
	for (const {cell, low, high} of chainClaims(unknowns, prover.strength, chainStepsPerCell * prover.web.area)) {
		prover.narrow(cell, low, high);
		// Counting gives all its claims at once, but each one from the search costs more.
		if (!hasOnlyMines(unknowns)) break;
	}
	return prover.safe.length > 0 ? 3 : undefined;
}

/** Plays on from a board by logic alone. The player's flags are ignored. */
export function solveBoard(start: Board, {maxGrade = 3, strengthOf, isDone}: SolveOptions = {}): Solution {
	const player = playerOn(start);
	const {prover, weights} = player;
	const hidden = cellsOf(start.field).filter(cell => !player.isOpen[cell]);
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
		const grade = proveSafeCell(prover, stock, maxGrade);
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
