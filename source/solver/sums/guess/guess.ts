import type {Cell} from '../../../board/grid.js';
import {patientSteps} from '../deduce/chains.js';
import {proverOf, unknownsOf} from '../deduce/unknowns.js';
import {countLayouts} from '../odds/count.js';
import {oddsOf} from '../odds/odds.js';
import type {Position} from '../position.js';
import {mostLayouts, perfectGuess} from './endgame.js';
import {Foresight, greatestWorth} from './foresight.js';
import {type Survey, safestOf, undecidedAround} from './survey.js';
import {tossUpCell} from './toss-up.js';

export type Guess = {readonly cell: Cell; readonly chance: number; readonly isExact: boolean};

/** Cells at least this safe, as a share of the safest, are worth a look ahead. */
const nearlySafest = 0.9;
const mostUntouchedTried = 12;
const mostTried = 40;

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

/** Untouched cells are all as risky. Those that would bring the fewest new cells into play tell the most. */
function promisingUntouched(survey: Survey, foresight: Foresight): Cell[] {
	const loneKinds = new Set<number>();
	const ranked: {cell: Cell; rank: number}[] = [];
	for (const cell of survey.unknowns.untouched) {
		const around = undecidedAround(survey, cell);
		let fresh = 0;
		for (const other of around) fresh += foresight.isUntouched(other) ? 1 : 0;
		if (fresh === around.length) {
			if (loneKinds.has(fresh)) continue;
			loneKinds.add(fresh);
		}
		if (around.length > 0) ranked.push({cell, rank: fresh + around.length / 10});
	}
	ranked.sort((first, second) => first.rank - second.rank);
	return ranked.slice(0, mostUntouchedTried).map(({cell}) => cell);
}

function guessByForesight(survey: Survey): Cell {
	const {frontier, untouched} = survey.unknowns;
	const {chances} = survey.count;
	const foresight = new Foresight(survey);
	const safetyOf = (cell: Cell): number => 1 - chances[cell]!;
	const safest = frontier.reduce((most, cell) => Math.max(most, safetyOf(cell)), 0);
	const triesUntouched = untouched.length > 0 && safetyOf(untouched[0]!) >= safest * nearlySafest;
	const candidates = [...frontier, ...(triesUntouched ? promisingUntouched(survey, foresight) : [])]
		.map(cell => ({cell, safety: safetyOf(cell)}))
		.sort((first, second) => second.safety - first.safety);

	let best = {cell: candidates[0]?.cell ?? untouched[0]!, score: 0};
	for (const {cell, safety} of candidates.slice(0, mostTried)) {
		if (safety * greatestWorth <= best.score) break;
		if (best.score > 0 && safety < candidates[0]!.safety * nearlySafest) break;
		const score = safety * foresight.worthOf(cell, best.score / safety);
		if (score > best.score) best = {cell, score};
	}
	return best.cell;
}

/** The cell that gives the best chance of winning, which is not always the safest. */
export function chooseGuess(survey: Survey): Cell {
	const {sums, untouched} = survey.unknowns;
	const isEndgame = survey.count.logLayouts <= Math.log(mostLayouts);
	return (
		guessInSealedRegion(survey) ??
		(isEndgame ? perfectGuess(survey, {sums, usesStock: true, last: untouched}) : undefined) ??
		tossUpCell(survey) ??
		guessByForesight(survey)
	);
}

/** The cell to dig when none is provably safe; nothing if every hidden cell does harm, or no layout fits. */
export function bestGuess(position: Position): Guess | undefined {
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
		if (count?.isExact) cell = chooseGuess({shape: position, unknowns, count});
	}
	return {cell, chance: chances[cell]!, isExact: odds.kind === 'exact'};
}
