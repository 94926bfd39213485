import {islandsOf} from '../../../board/bbbv.js';
import type {Board} from '../../../board/board.js';
import {minesOf} from '../../../board/field.js';
import {type Figures, figuresOf} from '../../../game/figures.js';
import {type Clicks, clicksIn, type Replay} from '../../../game/replay.js';
import {ziniOf} from './zini.js';

/** As other programs give them. None is given that would divide by nothing. */
export type Numbers = Figures & {
	readonly buttons: Clicks;
	readonly zini: number;
	readonly islands: number;
	/** The share of the clicks that changed the board, and the 3BV cleared for each of those. */
	readonly correctness: number | undefined;
	readonly throughput: number | undefined;
	readonly rqp: number | undefined;
	/** Only on the three ranked sizes. */
	readonly stnb: number | undefined;
};

const stnbFactors: Readonly<Record<string, number>> = {'8x8/10': 36, '16x16/40': 162, '30x16/99': 435};

function over(top: number, bottom: number): number | undefined {
	return bottom > 0 ? top / bottom : undefined;
}

/** `board` is the replay's last. */
export function numbersOf(replay: Replay, board: Board): Numbers {
	const {field, firstCover, result, elapsed, moves, wasted = []} = replay;
	const status = result === 'unfinished' ? 'playing' : result;
	const figures = figuresOf({board, firstCover, status, elapsed, clicks: moves.length + wasted.length});
	const {bbbv, solved, given, seconds, clicks} = figures;
	const earned = solved - given;
	const factor = stnbFactors[`${field.width}x${field.height}/${minesOf(field).length}`];
	return {
		...{...figures, buttons: clicksIn(replay), zini: ziniOf(field), islands: islandsOf(field)},
		correctness: over(moves.length, clicks),
		throughput: over(earned, moves.length),
		rqp: over(seconds ** 2, earned),
		stnb: factor && over(factor * earned * Math.sqrt(earned / bbbv), seconds ** 1.7),
	};
}
