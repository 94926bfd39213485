import type * as v from 'valibot';
import type {Board} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';

export type PlayBase = {
	readonly cursor: Cell;
	/** Counts the changes made, so that a copy of the game can tell when another has got ahead of it. */
	readonly revision: number;
	/** The process that is making moves in it. The save on leaving clears this. */
	readonly holder?: number | undefined;
	/** Its board was printed, and so stays in view: its clock never stops, and is right as of this time of the system's. */
	readonly printedAt?: number | undefined;
};

/** What is being played. `daily` is the date of a daily. */
export type Subject = {readonly id: string; readonly daily?: string | undefined};

/** All that storage knows of one kind of play. */
export type PlayKind<Play extends PlayBase> = {
	/** Checks what the play holds beside the parts of every play. */
	readonly schema: () => v.GenericSchema<unknown, Omit<Play, keyof PlayBase>>;
	readonly subjectOf: (play: Play) => Subject;
	readonly boardOf: (play: Play) => Board;
	readonly isFinished: (play: Play) => boolean;
	/** What the player would call it, such as "classic". One play of each mode, and one daily, are kept side by side. */
	readonly modeOf: (play: Play) => string;
	/** Whether it can still set a record. */
	readonly isRanked: (play: Play) => boolean;
	readonly asPractice: (play: Play) => Play;
	/** The time played, which passes without a change of revision. */
	readonly clock?: {readonly of: (play: Play) => number; readonly put: (play: Play, elapsed: number) => Play};
	/** The replay of a finished play. It is kept for as long as a section of the records names it. */
	readonly replayText?: (play: Play) => string | undefined;
	/** A text that only grows, and that play can go on without. It is kept beside the session. */
	readonly journal?: {
		readonly of: (play: Play) => string | undefined;
		readonly put: (play: Play, text: string | undefined) => Play;
	};
};
