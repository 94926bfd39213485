import {difficultyOf} from '../board/bbbv.js';
import {isOpen} from '../board/board.js';
import type {Game} from './game.js';

export type Figures = {
	readonly seconds: number;
	readonly bbbv: number;
	/** The part of the 3BV that was cleared: all of it in a win. */
	readonly solved: number;
	readonly bbbvPerSecond: number;
	readonly clicks: number;
	/** 3BV cleared for each click: 1 is a game with no wasted click, and good chording beats it. */
	readonly efficiency: number;
};

export function figuresOf({board, status, elapsed, clicks}: Game): Figures {
	const {bbbv} = difficultyOf(board.field);
	const solved = status === 'won' ? bbbv : difficultyOf(board.field, cell => isOpen(board, cell)).bbbv;
	const seconds = Math.round(elapsed) / 1000;
	return {
		seconds,
		bbbv,
		solved,
		bbbvPerSecond: seconds > 0 ? solved / seconds : 0,
		clicks,
		efficiency: clicks > 0 ? solved / clicks : 0,
	};
}
