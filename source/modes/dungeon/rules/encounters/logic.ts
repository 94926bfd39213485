import {type Board, isOpen, isProven, withProvenFlags} from '../../../../board/board.js';
import {isFloor, weightAt} from '../../../../board/field.js';
import type {Cell} from '../../../../board/grid.js';
import {uncover} from '../../../../board/reveal.js';
import {deduce, type Grade} from '../../../../solver/sums/deduce/deduce.js';
import {type Solution, solveBoard} from '../../../../solver/sums/deduce/solve.js';
import {type Hint, hintFor} from '../../../../solver/sums/explain/hint.js';
import {type Position, positionOf} from '../../../../solver/sums/position.js';
import {hasMonsters, isMastered, strengthOf} from './ranks.js';

export const singleClue: Grade = 1;
export const allClues: Grade = 3;

/** What the player sees of a room. */
export function positionIn(board: Board): Position {
	return positionOf(board, {strength: hasMonsters(board) ? strengthOf(board) : 0});
}

/** The tiles that are proven harmless to dig, and those that are proven harmful. */
export function provenIn(position: Position, maxGrade: Grade): {digs: Cell[]; dangers: Cell[]} {
	const {safe, mines} = deduce(position, maxGrade);
	return {digs: safe.map(({cell}) => cell), dangers: mines.map(({cell}) => cell)};
}

export function provenMoves(board: Board, maxGrade: Grade): {digs: Cell[]; dangers: Cell[]} {
	return provenIn(positionIn(board), maxGrade);
}

/** The runes that are neither open, nor flagged by an ability, nor provably trapped: those still worth a probe. */
export function liveRunesIn(position: Position, runes: readonly Cell[]): Cell[] {
	if (runes.length === 0) return [];
	const {dangers} = provenIn(position, allClues);
	return runes.filter(rune => position.hidden.includes(rune) && !position.proven.has(rune) && !dangers.includes(rune));
}

/** A provably wrong flag, or else the next safe tile; none where only a guess is left, as happens in a vault. */
export function nextHintIn(position: Position, near: Cell): Hint | undefined {
	const first = hintFor(position, near, 'trap');
	// A trap to flag is poor value for a charge, and a position with no flags is never offered one.
	const hint = first.kind === 'mine' ? hintFor({...position, flags: new Map()}, near, 'trap') : first;
	return hint.kind === 'safe' || hint.kind === 'wrong-flag' ? hint : undefined;
}

/** Plays a room by logic alone, under its own rule, and without a wound. */
export function solveRoom(board: Board, maxGrade: Grade, chainSteps?: number): Solution {
	return solveBoard(board, {maxGrade, chainSteps, ...(hasMonsters(board) && {strengthOf, isDone: isMastered})});
}

/** The steps of a solution that no single clue gives. */
export function hardStepsOf({steps}: Pick<Solution, 'steps'>): number {
	return steps[2] + steps[3];
}

/** Those of these tiles of which an ability could still tell something. The rogue's own flags may be wrong. */
export function doubtfulAmong(board: Board, cells: readonly Cell[]): Cell[] {
	return cells.filter(cell => isFloor(board.field, cell) && !isOpen(board, cell) && !isProven(board, cell));
}

export function dangersAmong(board: Board, cells: readonly Cell[]): Cell[] {
	return cells.filter(cell => weightAt(board.field, cell) > 0);
}

/** Uncovers each of these tiles if it is safe, and gives it a proven flag if it is not. */
export function examined(board: Board, cells: readonly Cell[]): Board {
	const dangers = dangersAmong(board, cells);
	const safe = cells.filter(cell => !dangers.includes(cell));
	return uncover(withProvenFlags(board, dangers), safe).board;
}
