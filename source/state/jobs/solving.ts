import {type Board, beforeBlast, isOpen} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import type {Move} from '../../board/moves.js';
import {boardAfter} from '../../classic/replay.js';
import {wasNeedlessGuess} from '../../solver/deduce/deduce.js';
import {type Hint, hintFor} from '../../solver/explain/hint.js';
import {type Verdict, verdictOn} from '../../solver/explain/verdict.js';
import {type Odds, oddsOf} from '../../solver/odds/odds.js';
import {positionOf} from '../../solver/position.js';

// These take a board, which is two strings and quick to hand over. Reading a position from it is part of the work.

export function hint({board, near}: {readonly board: Board; readonly near: Cell}): Hint {
	return hintFor(positionOf(board), near);
}

export function odds({board}: {readonly board: Board}): Odds {
	return oddsOf(positionOf(board));
}

/** The board is the lost one. */
export function verdict({board, fatal}: {readonly board: Board; readonly fatal: Cell}): Verdict {
	return verdictOn(positionOf(beforeBlast(board)), fatal);
}

/** The indexes of the needless guesses among these moves. */
export function guesses({board: first, moves}: {readonly board: Board; readonly moves: readonly Move[]}): number[] {
	let board = first;
	return moves.flatMap((move, index) => {
		const before = board;
		board = boardAfter(before, move);
		const isDig = move.type === 'dig' && !isOpen(before, move.cell);
		return isDig && wasNeedlessGuess(positionOf(before), move.cell) ? [index] : [];
	});
}
