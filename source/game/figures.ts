import {difficultyOf} from '../board/bbbv.js';
import {covers} from '../board/board.js';
import type {Game} from './game.js';

/** What the figures are worked out from. */
export type Effort = {
	/** Milliseconds. */
	readonly elapsed: number;
	readonly bbbv: number;
	/** The part of the 3BV that is cleared: all of it in a win. */
	readonly solved: number;
	/** The part of that which was open from the start, and so is no credit to the player. */
	readonly given: number;
	readonly clicks: number;
};

export type Figures = Effort & {
	readonly seconds: number;
	/** None for a game that took no time. */
	readonly bbbvPerSecond: number | undefined;
	/** 3BV cleared for each click: 1 is a game with no wasted click, and good chording beats it. */
	readonly efficiency: number;
	/** The milliseconds that the whole board would have taken at this pace; none for a cleared board, or with no pace. */
	readonly estimate: number | undefined;
};

/** None for a time so short that it is shown as 0.00s. */
export function speedOver(bbbv: number, elapsed: number): number | undefined {
	return Math.round(elapsed) < 5 ? undefined : (1000 * bbbv) / Math.round(elapsed);
}

export function figuresFrom({elapsed, bbbv, solved, given, clicks}: Effort): Figures {
	const seconds = Math.round(elapsed) / 1000;
	const earned = solved - given;
	const bbbvPerSecond = speedOver(earned, elapsed);
	return {
		...{elapsed, bbbv, solved, given, clicks, seconds},
		bbbvPerSecond,
		efficiency: clicks > 0 ? earned / clicks : 0,
		estimate: bbbvPerSecond && solved < bbbv ? (elapsed * (bbbv - given)) / earned : undefined,
	};
}

type Played = Pick<Game, 'board' | 'firstCover' | 'status' | 'elapsed' | 'clicks'>;

export function figuresOf({board: {field, cover}, firstCover, status, elapsed, clicks}: Played): Figures {
	const openIn = (layer: string): number => difficultyOf(field, cell => layer[cell] === covers.open).bbbv;
	const {bbbv} = difficultyOf(field);
	const solved = status === 'won' ? bbbv : openIn(cover);
	return figuresFrom({elapsed, bbbv, solved, given: firstCover ? Math.min(solved, openIn(firstCover)) : 0, clicks});
}

export function speedText(bbbvPerSecond: number | undefined): string {
	return bbbvPerSecond?.toFixed(2) ?? '-';
}
