import type {Size} from '../../../board/grid.js';

/** What a board for leaps should be like by the easiest way, and what may be spent on it. */
export type BoardOrder = {
	readonly rules: readonly string[];
	readonly size: Size;
	/** Scales the share of floor under traps that suits the rules. */
	readonly densityFactor: number;
	/** The fewest leaps that clear it. */
	readonly leaps: number;
	/** The fewest different proofs in the first position, and in each later one. */
	readonly firstOffers: number;
	readonly offers: number;
	/** The most facts in the easiest proof of a position. */
	readonly easiest: number;
	/** The dealer looks for proofs of up to this many facts. Longer ones come by themselves. */
	readonly depth: number;
	/** Where given, each proof of two facts is two clues that show one of these pairs of numbers, and each pair is met. */
	readonly patterns?: readonly (readonly [number, number])[];
	/** After so many steps the best fair board so far is dealt. */
	readonly steps: number;
};
