import type {Plot} from '../deal/job.js';

/** What a board for leaps should be like by the easiest way, and what may be spent on it. */
export type BoardOrder = Plot & {
	/** The fewest leaps that clear it. */
	readonly leaps: number;
	/** The fewest different proofs in the first position, and the number of easiest ones wished for in each. */
	readonly firstOffers: number;
	readonly offers: number;
	/** The most facts in the easiest proof of a position. */
	readonly easiest: number;
	/** Proofs of up to this many facts count towards `firstOffers`. */
	readonly depth: number;
	/** Where given, each proof of two facts is two clues that show one of these pairs of numbers, and each pair is met. */
	readonly patterns?: readonly (readonly [number, number])[];
	/** The best board is dealt after `steps`; or, while none meets the order, after up to `mostSteps`. */
	readonly steps: number;
	readonly mostSteps: number;
};
