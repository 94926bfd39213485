import {chainClaims, patientSteps} from '../deduce/chains.js';
import {hasOnlyMines, proverOf, type Unknowns, unknownsOf} from '../deduce/unknowns.js';
import type {Position} from '../position.js';
import {type Count, countLayouts, spreadAlone} from './count.js';
import {estimateChances} from './estimate.js';

export type Odds =
	/** For each cell, the chance that digging it does harm; null where it is open or rock. Only certainty is 0 or 1. */
	{readonly kind: 'exact' | 'estimate'; readonly chances: (number | null)[]} | {readonly kind: 'impossible'};

/** The chances by cell, with estimates wherever counting gave up. */
export function completeChances(unknowns: Unknowns, count: Count): Float64Array {
	if (count.isExact) return count.chances;
	const {frontier, untouched} = unknowns;
	const estimateAt = estimateChances(unknowns, 0);
	const chances = new Float64Array(count.chances.length);
	for (const cell of [...frontier, ...untouched]) chances[cell] = estimateAt(cell);
	const density = untouched.length > 0 ? estimateAt(untouched[0]!) : count.tilt / (1 + count.tilt);
	for (const region of count.regions) spreadAlone(region, density / (1 - density), chances);
	return chances.map((chance, cell) => (Number.isInteger(count.chances[cell]) ? count.chances[cell]! : chance));
}

/** Monsters of several levels are not counted, only estimated. */
function lairChances(unknowns: Unknowns, strength: number): Float64Array {
	const estimateAt = estimateChances(unknowns, strength);
	const chances = Float64Array.from(unknowns.low, (_, cell) => estimateAt(cell));
	for (const {cell} of chainClaims(unknowns, strength, patientSteps)) chances[cell] = 0;
	return chances;
}

/** The player's flags do not enter into it. */
export function oddsOf(position: Position): Odds {
	const {strength} = position;
	const prover = proverOf(position);
	const unknowns = unknownsOf(prover, position.stock);
	if (prover.isContradicted || unknowns.stock.some(count => count < 0)) return {kind: 'impossible'};
	const count = hasOnlyMines(unknowns) ? countLayouts(unknowns, {steps: patientSteps}) : undefined;
	if (hasOnlyMines(unknowns) && !count) return {kind: 'impossible'};

	const undecided = count ? completeChances(unknowns, count) : lairChances(unknowns, strength);
	const chances = new Array<number | null>(undecided.length).fill(null);
	for (const cell of position.hidden) {
		if (prover.high[cell]! <= strength) chances[cell] = 0;
		else chances[cell] = prover.low[cell]! > strength ? 1 : undecided[cell]!;
	}
	return {kind: count?.isExact ? 'exact' : 'estimate', chances};
}
