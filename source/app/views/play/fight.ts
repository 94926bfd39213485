import type {Span} from '../../words.js';

/** A proof on offer: the clues in it, and what they strike for before relics. */
export type LeapView = {readonly clues: number; readonly worth: number};

/** A foe, and what can be done to it. */
export type FightView = {
	readonly name: string;
	readonly picture: string;
	readonly health: number;
	readonly full: number;
	/** How it has left the fight, if it has. */
	readonly fate?: 'fallen' | 'fled' | undefined;
	/** What it will do and when, what stops that, and its trait: those that matter most come first. */
	readonly facts: readonly Span[];
	/** The same, a short line each. */
	readonly briefs?: readonly Span[] | undefined;
	/** Absent where none is to be looked for. */
	readonly leaps?: readonly LeapView[] | undefined;
};
