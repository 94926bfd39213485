import type * as v from 'valibot';
import type {Board} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import type {JsonObject} from '../../formats/migration.js';

/** A text that only grows. Each piece points to those before it, so that adding one copies nothing. */
export type JournalText = {readonly earlier?: JournalText | undefined; readonly text: string};

export type PlayBase = {
	readonly cursor: Cell;
	/** Counts the changes made, so that a copy of the game can tell when another has got ahead of it. */
	readonly revision: number;
	/** The process that is making moves in it. The save on leaving clears this. */
	readonly holder?: number | undefined;
	/** Its board was printed, and so stays in view: its clock never stops, and is right as of this time of the system's. */
	readonly printedAt?: number | undefined;
	/** What has been shown of it, a line to a move. It is kept beside the session, and play can go on without it. */
	readonly frames?: JournalText | undefined;
	/** The start of a run of release ecdb568, whose journal begins with the moves that were made there. */
	readonly loggedFrom?: JsonObject | undefined;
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
	/** Its replay is what was shown, so each move adds to its `frames`. */
	readonly hasFrames?: true;
};
