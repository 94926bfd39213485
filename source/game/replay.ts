import {type Board, coveredBoard} from '../board/board.js';
import type {Field} from '../board/field.js';
import type {Cell} from '../board/grid.js';
import {applyMove, type Move} from '../board/moves.js';
import {defaultRules, type Game} from './game.js';
import {
	type Button,
	buttonOf,
	logEntry,
	movesIn,
	type TimedMove,
	type WastedClick,
	wastedEntry,
	wastedIn,
} from './move-log.js';

export type Replay = {
	readonly field: Field;
	/** The cover before the first move, where part of the board was open already. */
	readonly firstCover?: string | undefined;
	readonly moves: readonly TimedMove[];
	/** The clicks that changed nothing, where there were any and they were recorded. */
	readonly wasted?: readonly WastedClick[] | undefined;
	/** Each cell that the mouse came to, where another program's recording has that. It is only shown. */
	readonly path?: readonly {readonly time: number; readonly cell: Cell}[];
	readonly result: 'won' | 'lost' | 'unfinished';
	/** Milliseconds on the clock at the end. */
	readonly elapsed: number;
	/** It was a judged game, and the field is the last that was laid, which agrees with every move. */
	readonly judged?: boolean | undefined;
};

/** A replay with its moves as text, which crosses to a thread far sooner than thousands of objects. */
export type LoggedReplay = Omit<Replay, 'moves' | 'wasted' | 'path'> & Pick<Game, 'log' | 'wasted'>;

export function logged({moves, wasted, path: _, ...rest}: Replay): LoggedReplay {
	return {...rest, log: moves.map(logEntry).join(''), wasted: wasted?.map(wastedEntry).join('')};
}

export function unlogged({log, wasted, ...rest}: LoggedReplay): Replay {
	return {...rest, moves: movesIn(log), wasted: wasted ? wastedIn(wasted) : undefined};
}

export function loggedReplayOf({board, firstCover, log, wasted, status, elapsed, setup}: Game): LoggedReplay {
	const result = status === 'won' || status === 'lost' ? status : 'unfinished';
	return {field: board.field, firstCover, log, wasted, result, elapsed, ...(setup.judged && {judged: true})};
}

export function replayOf(game: Game): Replay {
	return unlogged(loggedReplayOf(game));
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

/** The three buttons add up to all the clicks. Those that changed nothing are among them, and counted again apart. */
export type Clicks = Readonly<Record<Button | 'wasted', number>>;

export function clicksIn({moves, wasted = []}: Replay): Clicks {
	const clicks = {left: 0, right: 0, chord: 0, wasted: wasted.length};
	for (const {move} of [...moves, ...wasted]) clicks[buttonOf(move)]++;
	return clicks;
}
