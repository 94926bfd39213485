import type * as v from 'valibot';
import type {Board} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import type {JsonObject} from '../../formats/migration.js';
import type {Storage} from '../storage.js';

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
	subjectOf(play: Play): Subject;
	boardOf(play: Play): Board;
	isFinished(play: Play): boolean;
	/** The id of its mode. One play of each mode, and one daily, are kept side by side. */
	readonly mode: string;
	/** Whether a play is of this kind. It is also asked of stored ones that have not been checked. */
	owns(play: Readonly<Record<string, unknown>>): boolean;
	/** A stored play that it owns, in today's form. It has not been checked yet. */
	upgraded?(play: JsonObject): JsonObject;
	/** A seed that would give the play away, and so is kept out of the records until its end is saved. */
	secretSeed?(play: Play): string;
	/** Runs once, as a finished play is counted. */
	onCounted?(play: Play, date: string, storage: Pick<Storage, 'notebook'>): void;
	/** Whether it can still set a record. */
	isRanked(play: Play): boolean;
	asPractice(play: Play): Play;
	/** The time played, which passes without a change of revision. */
	readonly clock?: {of(play: Play): number; put(play: Play, elapsed: number): Play};
	/** The replay of a finished play. It is kept for as long as a section of the records names it. */
	replayText?(play: Play): string | undefined;
	/** Its replay is what was shown, so each move adds to its `frames`. */
	readonly hasFrames?: true;
};
