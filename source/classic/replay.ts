import {type Board, coveredBoard} from '../board/board.js';
import type {Field} from '../board/field.js';
import {applyMove, type Move} from '../board/moves.js';
import {defaultRules, type Game} from './game.js';
import {movesIn, type TimedMove, type WastedClick, wastedIn} from './move-log.js';

export type Replay = {
	readonly field: Field;
	/** The cover before the first move, where part of the board was open already. */
	readonly firstCover?: string | undefined;
	readonly moves: readonly TimedMove[];
	/** The clicks that changed nothing, where there were any and they were recorded. */
	readonly wasted?: readonly WastedClick[] | undefined;
	readonly result: 'won' | 'lost' | 'unfinished';
	/** Milliseconds on the clock at the end. */
	readonly elapsed: number;
};

export function replayOf({board, firstCover, log, wasted, status, elapsed}: Game): Replay {
	const result = status === 'won' || status === 'lost' ? status : 'unfinished';
	return {
		field: board.field,
		firstCover,
		moves: movesIn(log),
		wasted: wasted ? wastedIn(wasted) : undefined,
		result,
		elapsed,
	};
}

export type Click = TimedMove & {readonly isWasted: boolean};

/** Every click in order, whether it changed the board or not. */
export function clicksOf({moves, wasted = []}: Replay): Click[] {
	const placed = [
		...wasted.map(({time, move, before}) => ({place: before, click: {time, move, isWasted: true}})),
		...moves.map(({time, move}, place) => ({place, click: {time, move, isWasted: false}})),
	];
	return placed.sort((a, b) => a.place - b.place).map(({click}) => click);
}

export function firstBoard({field, firstCover}: Replay): Board {
	return firstCover === undefined ? coveredBoard(field) : {field, cover: firstCover};
}

export function boardAfter(board: Board, move: Move): Board {
	return applyMove(board, move, defaultRules).board;
}
