import type {Board} from '../board/board.js';
import {type Figures, figuresOf} from '../classic/figures.js';
import {type Button, buttonOf} from '../classic/move-log.js';
import type {Replay} from '../classic/replay.js';
import {ziniOf} from './zini.js';

/** The three buttons add up to all the clicks. Those that changed nothing are among them, and counted again apart. */
export type Clicks = Readonly<Record<Button | 'wasted', number>>;

export type Numbers = Figures & {readonly buttons: Clicks; readonly zini: number};

export function clicksIn({moves, wasted = []}: Replay): Clicks {
	const clicks = {left: 0, right: 0, chord: 0, wasted: wasted.length};
	for (const {move} of [...moves, ...wasted]) clicks[buttonOf(move)]++;
	return clicks;
}

/** `board` is the replay's last. */
export function numbersOf(replay: Replay, board: Board): Numbers {
	const {firstCover, result, elapsed, moves, wasted = []} = replay;
	const status = result === 'unfinished' ? 'playing' : result;
	const figures = figuresOf({board, firstCover, status, elapsed, clicks: moves.length + wasted.length});
	return {...figures, buttons: clicksIn(replay), zini: ziniOf(replay.field)};
}
