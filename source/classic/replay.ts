import {type Board, coveredBoard} from '../board/board.js';
import type {Field} from '../board/field.js';
import {applyMove, type Move} from '../board/moves.js';
import {defaultRules, type Game} from './game.js';
import {movesIn, type TimedMove} from './move-log.js';

export type Replay = {
	readonly field: Field;
	/** The cover before the first move, where part of the board was open already. */
	readonly firstCover?: string | undefined;
	readonly moves: readonly TimedMove[];
	readonly result: 'won' | 'lost' | 'unfinished';
	/** Milliseconds on the clock at the end. */
	readonly elapsed: number;
};

export function replayOf({board, firstCover, log, status, elapsed}: Game): Replay {
	const result = status === 'won' || status === 'lost' ? status : 'unfinished';
	return {field: board.field, firstCover, moves: movesIn(log), result, elapsed};
}

export function firstBoard({field, firstCover}: Replay): Board {
	return firstCover === undefined ? coveredBoard(field) : {field, cover: firstCover};
}

export function boardAfter(board: Board, move: Move): Board {
	return applyMove(board, move, defaultRules).board;
}
