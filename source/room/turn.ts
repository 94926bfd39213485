import type {Cell} from '../board/grid.js';
import type {Findings} from '../board/rules/sight.js';
import type {Fact} from '../solver/ruled/proof.js';
import type {Reason} from './explain/explain.js';
import type {DigGrade, RoomPlay} from './play.js';

export const cellMoveTypes = [
	'dig',
	'chord',
	'flag',
	'flag-around',
	'pencil',
	'safe?',
	'trap?',
	'suspect',
	'hint',
] as const;

export type RoomMove =
	/**
	 * "flag", "safe?", "trap?" and "suspect" each set their mark, or take it off. "pencil" steps through "safe?", "trap?"
	 * and none. "hint" looks near the cell: first it says where to look, and then gives the move.
	 */
	| {readonly type: (typeof cellMoveTypes)[number]; readonly cell: Cell}
	/** "tidy" makes all plain moves, and "wipe" takes off every pencil mark. */
	| {readonly type: 'tidy' | 'wipe'}
	/** Notes the number of a letter, counted from 0, in the key; null rubs it out. */
	| {readonly type: 'note'; readonly letter: number; readonly number: number | null};

export type RoomHint = {
	readonly kind: 'safe' | 'wrong-flag' | 'none';
	/** What to light up. */
	readonly facts: readonly Fact[];
	/** One line: where to look, or at the second step the move and why. */
	readonly text: string;
	/** Only at the second step. `fullProof` spells the reason out. */
	readonly cell?: Cell;
	readonly reason?: Reason;
};

export type DigEvent = {
	readonly type: 'dug';
	readonly cell: Cell;
	readonly grade: DigGrade;
	/** The cell, and then all that it opened by itself. */
	readonly opened: readonly Cell[];
	/** The facts of the proof; none for a guess, or for a tile that was marked safe. */
	readonly facts: readonly Fact[];
	/** What else a leap or a deep dig settled, which is now marked for certain. */
	readonly settled: Findings;
	/** Whether a hint or a gift had given the tile away. */
	readonly isPointed: boolean;
	/** Absent for a guess, and for a dig too hard to grade, which counts as deep. */
	readonly reason?: Reason;
};

export type RoomEvent =
	| DigEvent
	/** A trap was dug, and the room is lost unless `survived` is called. */
	| {readonly type: 'struck'; readonly cell: Cell}
	| {readonly type: 'tidied'; readonly opened: readonly Cell[]; readonly traps: readonly Cell[]}
	| {readonly type: 'hinted'; readonly step: 1 | 2; readonly hint: RoomHint}
	| {readonly type: 'won'};

export type RoomTurn = {
	readonly play: RoomPlay;
	readonly events: readonly RoomEvent[];
	/** Why nothing happened, as a sentence. */
	readonly refusal?: string;
};
