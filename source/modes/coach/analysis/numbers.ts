import type {Board} from '../../../board/board.js';
import {type Figures, figuresOf} from '../../../game/figures.js';
import {type Clicks, clicksIn, type Replay} from '../../../game/replay.js';
import {ziniOf} from './zini.js';

export type Numbers = Figures & {readonly buttons: Clicks; readonly zini: number};

/** `board` is the replay's last. */
export function numbersOf(replay: Replay, board: Board): Numbers {
	const {firstCover, result, elapsed, moves, wasted = []} = replay;
	const status = result === 'unfinished' ? 'playing' : result;
	const figures = figuresOf({board, firstCover, status, elapsed, clicks: moves.length + wasted.length});
	return {...figures, buttons: clicksIn(replay), zini: ziniOf(replay.field)};
}
