import type {Cell} from '../../board/grid.js';
import type {Findings} from '../../board/rules/sight.js';

/** `tiles` is the floor that the fact speaks of; for the count and the law as a whole, all of it. */
export type Fact = {readonly tiles: readonly Cell[]} & (
	| {readonly kind: 'clue'; readonly cell: Cell}
	| {readonly kind: 'row' | 'column'; readonly index: number}
	| {readonly kind: 'count' | 'piece' | 'law'}
);

/** What some facts show together, given the sight and the steps before. It lists only what is new. */
export type ProofStep = Findings & {readonly facts: readonly Fact[]};

export type ProvenGrade = 'plain' | 'leap' | 'deep';

export type Proof = {
	readonly grade: ProvenGrade;
	readonly cell: Cell;
	/** None can be left out, and the last settles the cell. Empty where the sight has it marked already. */
	readonly steps: readonly ProofStep[];
	/** The facts of all the steps, each once. With the sight's open and marked tiles they are enough. */
	readonly facts: readonly Fact[];
	/** All that the steps show, the cell included. */
	readonly settled: Findings;
};

/** `layout` is the traps of a room that fits the sight, and has one on the cell. */
export type Guess = {readonly grade: 'guess'; readonly cell: Cell; readonly layout: readonly Cell[]};
