import type {Cell} from '../board/grid.js';
import type {Findings, Sight} from '../board/rules/sight.js';
import type {Fact} from '../solver/ruled/proof.js';
import type {Reason} from './explain/explain.js';
import {type DigGrade, type PencilColour, pencilColours, type RoomPlay} from './play.js';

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
	...pencilColours,
] as const;

export type RoomMove =
	/**
	 * "flag", "safe?", "trap?" and "suspect" each set their mark, or take it off. "pencil" steps through "safe?", "trap?"
	 * and none. "hint" looks near the cell: first it says where to look, and then gives the move. A colour is put on a
	 * hidden tile or taken off; on a clue, that is done to all the undecided tiles that it reads.
	 */
	| {readonly type: (typeof cellMoveTypes)[number]; readonly cell: Cell}
	/** "tidy" makes all plain moves, and "wipe" takes off every pencil mark, or those of one colour. */
	| {readonly type: 'tidy'}
	| {readonly type: 'wipe'; readonly colour?: PencilColour | undefined}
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
	/** What was known before it. */
	readonly sight: Sight;
	/** Whether a hint or a gift had given the tile away. */
	readonly isPointed: boolean;
	/** Absent for a guess, and for a dig too hard to grade, which counts as deep. */
	readonly reason?: Reason;
};

/** Tiles that were opened or marked, and what was known just before. Their proofs are found when they are asked for. */
export type Decided = {readonly sight: Sight; readonly cells: readonly Cell[]};

export type RoomEvent =
	| DigEvent
	/** A trap was dug, and the room is lost unless `survived` is called. */
	| {readonly type: 'struck'; readonly cell: Cell}
	| {
			readonly type: 'tidied';
			readonly opened: readonly Cell[];
			readonly traps: readonly Cell[];
			readonly rounds: readonly Decided[];
	  }
	/** In a judged room, a guess that could not be avoided found a trap, which is now marked. */
	| {readonly type: 'spared'; readonly cell: Cell}
	| {readonly type: 'hinted'; readonly step: 1 | 2; readonly hint: RoomHint}
	| {readonly type: 'won'};

export type RoomTurn = {
	readonly play: RoomPlay;
	readonly events: readonly RoomEvent[];
	/** Why nothing happened, as a sentence. */
	readonly refusal?: string;
};
