import {countLayouts} from '../odds/count.js';
import type {Prover} from './prover.js';
import {type Claim, searchSafeCells} from './search.js';
import {hasOnlyMines, type Unknowns, unknownsOf} from './unknowns.js';

/** The budget for a question that the player asks: well under a second of work. */
export const patientSteps = 3_000_000;

/** One step of the search for a single cell is worth about this many steps of the whole budget. */
const searchShare = 40;

/** What only longer chains of clues, or the stock, can prove: by counting for mines, by search for monsters. */
export function* chainClaims(unknowns: Unknowns, strength: number, steps: number): Generator<Claim> {
	if (!hasOnlyMines(unknowns)) {
		for (const cell of searchSafeCells(unknowns, strength, steps / searchShare)) {
			yield {cell, low: unknowns.low[cell]!, high: strength};
		}
		return;
	}
	const chances = countLayouts(unknowns, {steps})?.chances;
	for (const cell of [...unknowns.frontier, ...unknowns.untouched]) {
		const chance = chances?.[cell];
		if (chance === 0 || chance === 1) yield {cell, low: chance, high: chance};
	}
}

/** Narrows a prover by all that chains and the stock prove, and returns what that was. */
export function applyChains(prover: Prover, stock: readonly number[]): Claim[] {
	const claims = prover.isContradicted
		? []
		: [...chainClaims(unknownsOf(prover, stock), prover.strength, patientSteps)];
	for (const {cell, low, high} of claims) prover.narrow(cell, low, high);
	return claims;
}
