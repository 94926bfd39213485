import type {Cell} from '../../../board/grid.js';
import {capitalised} from '../../../text/phrases.js';
import type {Claim} from '../deduce/search.js';
import {bestGuess} from '../guess/guess.js';
import {oddsOf} from '../odds/odds.js';
import type {Clue, Position, Source} from '../position.js';
import {Arguer, type Argument} from './argument.js';
import {type Noun, percentage, Wording} from './wording.js';

export type Hint = {
	readonly kind: 'safe' | 'mine' | 'wrong-flag' | 'guess' | 'none';
	readonly cell?: Cell;
	/** The open cells whose numbers matter. */
	readonly clues: Cell[];
	/** The rows and columns whose totals matter. */
	readonly rows: number[];
	readonly columns: number[];
	/** For the first press: where to look, without giving the move away. */
	readonly lead: string;
	/** For the second: the move, and why. */
	readonly sentence: string;
	/** In a hint that names its pattern: the cells in the sentence besides `cell` and the clues. */
	readonly named?: readonly Cell[];
};

export function marksOf(clues: readonly Clue[]): Pick<Hint, 'clues' | 'rows' | 'columns'> {
	const indicesOf = (kind: Source['kind']): number[] =>
		clues.filter(({source}) => source.kind === kind).map(({source}) => source.index);
	return {clues: indicesOf('cell'), rows: indicesOf('row'), columns: indicesOf('column')};
}

/** Puts an argument into words, and may mark other open cells than its own. */
type Teller = (argument: Argument) => Partial<Hint> & {readonly lead: string; readonly reason: string};

function guessHint(position: Position, wording: Wording): Hint {
	const guess = bestGuess(position);
	if (!guess) {
		const isPossible = oddsOf(position).kind !== 'impossible';
		const sentence = isPossible ? 'There is no safe cell left to find.' : 'No layout fits these numbers.';
		return {kind: 'none', ...marksOf([]), lead: sentence, sentence};
	}
	const name = `${wording.name(guess.cell)}${position.flags.has(guess.cell) ? ' (flagged)' : ''}`;
	const opening = guess.isExact ? 'No cell is provably safe' : 'No safe cell was found';
	return {
		kind: 'guess',
		cell: guess.cell,
		...marksOf([]),
		lead: `${opening}: it takes a guess.`,
		sentence: `${opening}: the best guess is ${name}, with a risk of ${percentage(guess)}.`,
	};
}

/** A wrong flag if one is provable; else the simplest move near the cursor; else the best guess. */
export function hintFor(position: Position, near: Cell, noun: Noun = 'mine'): Hint {
	const wording = new Wording(position, noun);
	const tell: Teller = argument => ({lead: wording.lead(argument), reason: wording.reason(argument)});
	return hintBy(position, near, new Arguer(position), wording, tell);
}

export function hintBy(position: Position, near: Cell, arguer: Arguer, wording: Wording, tell: Teller): Hint {
	const {flags, proven, strength} = position;
	const hintFrom = (kind: Hint['kind'], argument: Argument, conclusion: string): Hint => {
		const marks = marksOf(argument.clues);
		const {lead, reason, clues = marks.clues, named} = tell(argument);
		const sentence = `${capitalised(reason)}, so ${conclusion}.`;
		return {kind, cell: argument.cell, ...marks, clues, lead, sentence, ...(named && {named})};
	};

	const wrong = arguer.argue(
		near,
		({cell, low, high}) => flags.has(cell) && (flags.get(cell)! < low || flags.get(cell)! > high),
	);
	if (wrong) {
		const hint = hintFrom('wrong-flag', wrong, `the flag on ${wording.name(wrong.cell)} is wrong`);
		return {...hint, lead: `A flag is wrong. ${hint.lead}`};
	}

	const isSafe = ({high}: Claim): boolean => high <= strength;
	// To a player who sets no flags, the same mine would be pointed out for ever.
	const isMineToFlag = ({cell, low, high}: Claim): boolean =>
		flags.size > 0 && low === high && !flags.has(cell) && !proven.has(cell);
	const move = arguer.argue(
		near,
		claim => isSafe(claim) || isMineToFlag(claim),
		claim => (isSafe(claim) ? 0 : 1),
	);
	if (!move) return guessHint(position, wording);
	const name = wording.name(move.cell);
	if (wording.isLair) {
		if (!isSafe(move)) return hintFrom('mine', move, 'it is too strong for now');
		return hintFrom('safe', move, `${name} is safe to ${move.low > 0 ? 'fight' : 'dig'}`);
	}
	return isSafe(move)
		? hintFrom('safe', move, `${name} is safe`)
		: hintFrom('mine', move, `${name} is a ${wording.noun}`);
}
