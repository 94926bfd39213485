import type {Cell} from '../../../board/grid.js';
import {patientSteps} from '../deduce/chains.js';
import {proverOf, unknownsOf} from '../deduce/unknowns.js';
import {countLayouts} from '../odds/count.js';
import {oddsOf} from '../odds/odds.js';
import type {Position} from '../position.js';
import {mostLayouts, perfectGuess} from './endgame.js';
import {Foresight} from './foresight.js';
import {type Survey, safestOf, undecidedAround} from './survey.js';
import {tossUpCell} from './toss-up.js';
import {unavoidableGuess} from './unavoidable.js';

export type Guess = {readonly cell: Cell; readonly chance: number; readonly isExact: boolean};

/** A region that nothing outside can ever shed light on is best played at once, and by itself. */
function guessInSealedRegion(survey: Survey): Cell | undefined {
	for (const {tally, sums} of survey.count.regions) {
		if (tally.weights.values.length > 1) continue;
		const cells = new Set(tally.walk.flatMap(group => group.cells));
		if (![...cells].every(cell => undecidedAround(survey, cell).every(other => cells.has(other)))) continue;
		const cell = perfectGuess(survey, {sums: sums.map(index => survey.unknowns.sums[index]!), usesStock: false});
		if (cell !== undefined) return cell;
	}
	return undefined;
}

/** The cell that gives the best chance of winning, which is not always the safest. */
export function chooseGuess(survey: Survey, rival?: Cell): Cell {
	const {sums, untouched} = survey.unknowns;
	const isEndgame = survey.count.logLayouts <= Math.log(mostLayouts);
	return (
		guessInSealedRegion(survey) ??
		(isEndgame ? perfectGuess(survey, {sums, usesStock: true, last: untouched}) : undefined) ??
		tossUpCell(survey) ??
		unavoidableGuess(survey) ??
		new Foresight(survey).bestLine(rival)?.cell ??
		safestOf(survey.unknowns.frontier.concat(untouched), survey.count.chances)
	);
}

/**
 * The cell to dig when none is provably safe; nothing if every hidden cell does harm, or no layout fits.
 * Given a `rival`, it is quicker: it gives that cell if it is the best, and otherwise one that is better.
 */
export function bestGuess(position: Position, rival?: Cell): Guess | undefined {
	const odds = oddsOf(position);
	if (odds.kind === 'impossible' || position.hidden.length === 0) return undefined;
	const {chances} = odds;
	let cell = safestOf(position.hidden, chances);
	if (chances[cell] === 1) return undefined;
	if (odds.kind === 'exact' && chances[cell]! > 0) {
		const prover = proverOf(position);
		for (const mine of position.hidden.filter(other => chances[other] === 1)) prover.narrow(mine, 1, 1);
		const unknowns = unknownsOf(prover, position.stock);
		const count = countLayouts(unknowns, {steps: patientSteps});
		if (count?.isExact) cell = chooseGuess({shape: position, unknowns, count}, rival);
	}
	return {cell, chance: chances[cell]!, isExact: odds.kind === 'exact'};
}
