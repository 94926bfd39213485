import {listed} from '../../text/phrases.js';
import type {Size} from '../grid.js';

/** How a rule is taught. In `rows`, "*" is a trap, and a digit or a letter is what a safe tile shows. Spaces part the tiles where some are wider. */
export type Teaching = {
	/** What players call it. */
	readonly name: string;
	/** The rule in one line of 40 columns. */
	readonly line: string;
	/** The rule in 18 columns, so that two fit on a phone's row. */
	readonly gist: string;
	/** The whole rule, with its fine print. */
	readonly text: string;
	/** A picture with its traps on show. "." is a safe tile whose number does not matter, and "~" is fog. */
	readonly example: {readonly rows: readonly string[]; readonly text: string};
};

/** How a voice's clues are spoken in a proof. */
export type ClueSpeech = {
	/** Follows the clue's name: "shows 1, so it is 0 or 2". `values` are those that the clue's unknown may still have. */
	readonly says: (shown: number, values: readonly number[]) => string;
	/** What would be measured in some case, given an amount such as "at most 3": "it would see at most 3". */
	readonly would: (amount: string) => string;
	/** Where measures are not amounts, and so have no order: says how all of these differ from what is shown. */
	readonly misses?: (measures: readonly number[], shown: number) => string;
	/** Where tiles have weights: says that some tiles, named before it, have one of these sums. */
	readonly shares?: (sums: readonly number[]) => string;
};

/** The cells of a piece of a law, by name and by what is known of them. `first` is the piece's first tile. */
export type PieceState = {
	readonly first: string;
	readonly form: number;
	readonly all: readonly string[];
	readonly traps: readonly string[];
	readonly hidden: readonly string[];
};

export type LawSpeech = {
	/** The piece, as something to look at: "the twin rule at B2". */
	readonly name: (piece: PieceState) => string;
	/** What the law asks of the piece. The tiles that it settles can follow, after ", so". */
	readonly asks: (piece: PieceState) => string;
	/** How the piece would break the law, as it stands. */
	readonly broken: (piece: PieceState) => string;
	/** For a law that pieces cannot check: its name, and how a breach would break it. */
	readonly whole?: {
		readonly name: string;
		readonly broken: (shape: Size & {readonly tiles: string}, traps: ArrayLike<number>, count: number) => string;
	};
};

/** The traps at the sides of a piece's first tile. */
export function trapsBeside({first, traps}: PieceState): string[] {
	return traps.filter(trap => trap !== first);
}

/** Numbers in rising order, as alternatives: "2", "0 or 2", "1 to 4", "0, 2 or 5 to 8". */
export function amountOf(numbers: readonly number[], isBrief = false): string {
	const starts = numbers.filter(number => !numbers.includes(number - 1));
	const ends = numbers.filter(number => !numbers.includes(number + 1));
	const spans = starts.flatMap((start, index) => {
		const end = ends[index] as number;
		return end - start > 1 ? [`${start}${isBrief ? '-' : ' to '}${end}`] : [...new Set([start, end])].map(String);
	});
	return isBrief ? spans.join() : listed(spans, 'or');
}
