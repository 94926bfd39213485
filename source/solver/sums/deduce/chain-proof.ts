import {sumsByCell} from './regions.js';
import {type Claim, sumsFrom, visitLayouts} from './search.js';
import type {Sum, Unknowns} from './unknowns.js';

export type ChainProof = {readonly sums: readonly Sum[]; readonly usesStock: boolean};

const stepsPerTrial = 20_000;
const stepsInAll = 600_000;

/**
 * Few sums that prove a claim already known to be true, without the stock if it can be done. Where the search is too
 * long, the answer is all that is known.
 */
export function chainProofOf(unknowns: Unknowns, {cell, low, high}: Claim): ChainProof {
	const isCeiling = high < unknowns.high[cell]!;
	const denial = isCeiling ? {cell, low: high + 1, high: unknowns.high[cell]!} : {cell, low: 0, high: low - 1};
	let steps = stepsInAll;
	const proves = (sums: readonly Sum[], usesStock: boolean): boolean => {
		const budget = {steps: stepsPerTrial};
		const isRefuted = steps > 0 && visitLayouts(unknowns, {sums, usesStock, first: [denial]}, budget, () => false);
		steps -= stepsPerTrial - budget.steps;
		return isRefuted;
	};

	const nearestFirst = sumsFrom(unknowns.sums, sumsByCell(unknowns.sums), cell);
	for (const usesStock of [false, true]) {
		if (!proves(nearestFirst, usesStock)) continue;
		let length = 0;
		while (length < nearestFirst.length && !proves(nearestFirst.slice(0, length), usesStock)) length = length * 2 + 1;
		let sums = nearestFirst.slice(0, length);
		for (const spared of sums.toReversed()) {
			const others = sums.filter(sum => sum !== spared);
			if (proves(others, usesStock)) sums = others;
		}
		return {sums, usesStock};
	}
	return {sums: unknowns.sums, usesStock: true};
}
