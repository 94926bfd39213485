import type {Cell, Point} from '../../../board/grid.js';

/** Two numbers that prove something together: the heavy one needs all the cells that the light one does not share. */
export type Pair = {
	readonly needs: readonly [light: number, heavy: number];
	readonly isSideBySide: boolean;
	/** Known mines have been taken from one of them. */
	readonly isReduced: boolean;
	readonly shared: number;
	/** They share two cells, side by side. */
	readonly isWall: boolean;
	/** One has no undecided cell that the other lacks. */
	readonly isNested: boolean;
};

/** Three or more numbers in a figure, drawn in one of its eight orientations. */
export type PatternShape = {
	/** The first is at 0, 0. Added up by these weights, the numbers leave no choice for any cell that does not cancel. */
	readonly clues: readonly (readonly [x: number, y: number, need: number, weight: number])[];
	/** A cell that the figure must settle to deserve its name. */
	readonly key: Point;
	/** Whether known mines must, or must not, have been taken from its numbers. Either will do if this is not given. */
	readonly isReduced?: boolean;
	/** What it proves, as a clause. */
	readonly rule: string;
};

export type Pattern = {
	readonly id: string;
	readonly name: string;
	/** As a sentence names it: "a 1-2-1". */
	readonly phrase: string;
	readonly text: string;
	/** Digits are numbers, "-" is open, "." hidden and "F" a known mine; "S" and "M" are what the pattern proves. */
	readonly picture: readonly string[];
} & (
	| {readonly by: 'clue' | 'chain' | 'count'}
	| {
			readonly by: 'pair';
			readonly fits: (pair: Pair) => boolean;
			/** What the heavy number can need, where that spares looking at the others. */
			readonly heavyNeeds?: readonly number[];
	  }
	| {readonly by: 'shape'; readonly shape: PatternShape}
);

/** A pattern at a place, and what it proves there. */
export type Match = {
	readonly pattern: Pattern;
	readonly clues: readonly Cell[];
	readonly safe: readonly Cell[];
	readonly mines: readonly Cell[];
};
