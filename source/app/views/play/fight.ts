import type {Span} from '../../words.js';

/** A proof on offer: the clues in it, and what they strike for before relics. */
export type LeapView = {readonly clues: number; readonly worth: number};

/** A foe, and what can be done to it. */
export type FightView = {
	readonly name: string;
	/** For a short bar. */
	readonly shortName?: string | undefined;
	readonly picture: string;
	readonly health: number;
	readonly full: number;
	/** Each has a line among the facts. */
	readonly hasHeads?: boolean | undefined;
	readonly hasFallen?: boolean | undefined;
	/** What it will do and when, what stops that, and its trait: those that matter most come first. */
	readonly facts: readonly Span[];
	/** Absent where none is to be looked for. */
	readonly leaps?: readonly LeapView[] | undefined;
};
