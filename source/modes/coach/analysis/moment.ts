import type {Cell} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import type {Cause} from '../../../game/history.js';
import type {Lesson, Marks} from './judge.js';

/** A point in a game that is worth a second look. */
export type Moment = {
	/** A "misflag" is a flag on a provably safe cell, and "waste" stands for all the clicks that achieved nothing. */
	readonly kind: Cause | 'misflag' | 'pause' | 'waste' | 'slow' | 'shortcut';
	/** How many moves came before it. */
	readonly step: number;
	/** Milliseconds on the clock. */
	readonly time: number;
	/** The board just before the move. */
	readonly cover: string;
	/** Where the player acted: one cell, but for waste and for a stretch of moves. */
	readonly cells: readonly Cell[];
	readonly sentence: string;
	readonly marks: Marks;
	/** A shortcut's clicks. */
	readonly way?: readonly Move[];
	readonly risk?: number | undefined;
	readonly isFatal?: boolean | undefined;
	readonly lesson?: Lesson | undefined;
};

export const kindNames: Readonly<Record<Moment['kind'], string>> = {
	misread: 'Misread',
	'needless-guess': 'Needless guess',
	'poor-guess': 'Poor guess',
	'forced-guess': 'Forced guess',
	'wrong-flag': 'Chord on a wrong flag',
	'opening-click': 'Opening click',
	misflag: 'Wrong flag',
	pause: 'Pause',
	waste: 'Wasted clicks',
	slow: 'Slow stretch',
	shortcut: 'Fewer clicks',
};

export function isMistake({kind}: Moment): boolean {
	return ['misread', 'needless-guess', 'poor-guess', 'wrong-flag', 'misflag'].includes(kind);
}

export function isGuess({risk = 0}: Moment): boolean {
	return risk > 0 && risk < 1;
}
