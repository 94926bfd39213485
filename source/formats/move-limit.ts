import {InputError} from '../text/input-error.js';

/** Three for each cell of the largest board. */
export const mostMoves = 200_000;

export function checkMoveCount(count: number): void {
	if (count > mostMoves) throw new InputError('It holds more than 200,000 moves, which is the limit.');
}

/** Each move in one of our own files, wasted or not, has one "@". They are counted before anything is parsed. */
export function checkLoggedMoves(text: string): void {
	let count = 0;
	for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) checkMoveCount(++count);
}
