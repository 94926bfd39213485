import {type Board, covers} from '../../../board/board.js';
import {rememberLast} from '../../remember-last.js';
import type {Tone} from '../../words.js';

export type ScoreRow = readonly [label: string, value: string, tone?: Tone | undefined];

export type ScorePart = {
	readonly heading?: string | undefined;
	readonly text?: string;
	readonly rows?: readonly ScoreRow[];
	/** Drawn as columns, oldest first, with the lowest picked out. */
	readonly bars?: readonly number[];
};

/** What stands beside a classic board. The parts that matter most come first. */
export type Scoreboard = {
	readonly mines: number;
	readonly seconds: number;
	/** The share of the safe cells that are open, while there is a game to finish. */
	readonly cleared?: number | undefined;
	readonly parts: readonly ScorePart[];
};

const openIn = rememberLast((cover: string) => cover.length - cover.replaceAll(covers.open, '').length);

export function clearedShare({cover}: Board, mines: number): number {
	return openIn(cover) / Math.max(1, cover.length - mines);
}
