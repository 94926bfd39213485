import {countLayouts} from './count.js';
import {type Claim, searchSafeCells} from './search.js';
import {hasOnlyMines, type Unknowns} from './unknowns.js';

/** The budget for a question that the player asks: well under a second of work. */
export const patientSteps = 4_000_000;

/** One step of the search for a single cell is worth about this many steps of the whole budget. */
const searchShare = 100;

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
