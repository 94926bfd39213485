import type {Cell} from '../../../board/grid.js';
import {bestGuess} from '../guess/guess.js';
import {oddsOf} from '../odds/odds.js';
import type {Position} from '../position.js';
import {Arguer} from './argument.js';
import {type Hint, marksOf} from './hint.js';
import {type Noun, percentage, Wording} from './wording.js';

export type Verdict = Hint & {readonly forced: boolean};

/** Judges the position just before a loss. Digging a provable mine is never forced, even where a guess was. */
export function verdictOn(position: Position, fatal: Cell, noun: Noun = 'mine'): Verdict {
	const {strength} = position;
	const arguer = new Arguer(position);
	const wording = new Wording(position, noun);

	const safe = arguer.argue(fatal, ({high}) => high <= strength);
	if (safe) {
		const name = wording.name(safe.cell);
		const sentence = `${name} was provably safe: ${wording.reason(safe)}.`;
		return {
			kind: 'safe',
			cell: safe.cell,
			...marksOf(safe.clues),
			lead: `${name} was provably safe.`,
			sentence,
			forced: false,
		};
	}

	const name = wording.name(fatal);
	const mine = arguer.argue(fatal, ({cell, low}) => cell === fatal && low > strength);
	if (mine) {
		const lead = `${name} was provably ${wording.isLair ? 'too strong' : `a ${noun}`}`;
		const sentence = `${lead}: ${wording.reason(mine)}.`;
		return {kind: 'mine', cell: fatal, ...marksOf(mine.clues), lead: `${lead}.`, sentence, forced: false};
	}

	const odds = oddsOf(position);
	const best = bestGuess(position);
	// Where the budget ran out, a proof may have been missed.
	const lead = `This was ${odds.kind === 'exact' ? '' : 'probably '}a forced guess`;
	const verdict = {...marksOf([]), lead: `${lead}.`, forced: true};
	const chance = odds.kind === 'impossible' ? undefined : odds.chances[fatal];
	if (!best || typeof chance !== 'number') return {...verdict, kind: 'none', sentence: `${lead}.`};
	const chosen = `${name} had a risk of ${percentage({chance, isExact: best.isExact})}`;
	const other =
		best.cell === fatal ? 'and was the best' : `and the best, ${wording.name(best.cell)}, had ${percentage(best)}`;
	return {...verdict, kind: 'guess', cell: best.cell, sentence: `${lead}: ${chosen}, ${other}.`};
}
