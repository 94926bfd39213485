import {type Region, regionsOf} from '../deduce/regions.js';
import type {Budget, Unknowns} from '../deduce/unknowns.js';
import {latticeOf, planOf} from './lattice.js';
import {chancesByGroup, type Tally, tallyOf} from './tally.js';
import {chanceFrom, faintest, joined, logWays, noMines, outsideWith, type Weights, weightsFromLogs} from './weights.js';

export type CountedRegion = Region & {readonly tally: Tally};

export type Count = {
	/**
	 * If not, the budget ran out: the mine count is left out, and so are the regions that were too tangled.
	 * A chance of 0 or 1 is certain either way.
	 */
	readonly isExact: boolean;
	/** By cell; NaN where there is no answer. */
	readonly chances: Float64Array;
	readonly regions: readonly CountedRegion[];
	readonly logLayouts: number;
	readonly tilt: number;
};

export type Tree = {readonly weights: Weights} & ({readonly tally: Tally} | {readonly halves?: readonly [Tree, Tree]});

/** Joining by halves keeps little in memory, however many regions there are. */
export function treeOf(regions: readonly CountedRegion[]): Tree {
	if (regions.length === 0) return {weights: noMines};
	if (regions.length === 1) return {weights: regions[0]!.tally.weights, tally: regions[0]!.tally};
	const middle = regions.length >> 1;
	const halves = [treeOf(regions.slice(0, middle)), treeOf(regions.slice(middle))] as const;
	return {weights: joined(halves[0].weights, halves[1].weights), halves};
}

function spreadOver(tally: Tally, outside: readonly number[], chances: Float64Array): void {
	chancesByGroup(tally, outside).forEach((chance, step) => {
		for (const cell of tally.walk[step]!.cells) chances[cell] = chance;
	});
}

function spreadDown(tree: Tree, outside: readonly number[], chances: Float64Array): void {
	if ('tally' in tree) {
		spreadOver(tree.tally, outside, chances);
	} else if (tree.halves) {
		const [first, second] = tree.halves;
		spreadDown(first, outsideWith(outside, second.weights), chances);
		spreadDown(second, outsideWith(outside, first.weights), chances);
	}
}

/** Sets the chances in a region as if it stood alone, on a board where a mine has these odds. */
export function spreadAlone({tally}: CountedRegion, odds: number, chances: Float64Array): void {
	const logs = tally.weights.values.map((_, extra) => extra * Math.log(odds / tally.tilt));
	spreadOver(tally, weightsFromLogs(0, logs).values, chances);
}

export type Completion = {
	/** The ways to put the remaining mines in the untouched cells, for each of the frontier's weights. */
	readonly outside: readonly number[];
	readonly untouchedChance: number;
	readonly logLayouts: number;
	/** Whether the weights that matter are so small that `faintest` has blurred them. */
	readonly isBlurred: boolean;
};

/** Completes the layouts of the frontier with the untouched cells. There is none if the mine count forbids them all. */
export function completionOf(
	frontier: Weights,
	untouched: number,
	mines: number,
	tilt: number,
): Completion | undefined {
	const {least, values} = frontier;
	const logTilt = Math.log(tilt);
	const logs = values.map((_, extra) => logWays(untouched, mines - least - extra) - (least + extra) * logTilt);
	const {values: outside, logScale} = weightsFromLogs(least, logs);
	let total = 0;
	let mined = 0;
	let clear = 0;
	for (let extra = 0; extra < values.length; extra++) {
		const weight = values[extra]! * outside[extra]!;
		const left = mines - least - extra;
		total += weight;
		mined += weight * left;
		clear += weight * (untouched - left);
	}
	if (total === 0) return undefined;
	const logLayouts = Math.log(total) + logScale + frontier.logScale;
	return {outside, untouchedChance: chanceFrom(mined, clear), logLayouts, isBlurred: total < faintest * 1e20};
}

/** A product in a join costs about this share of a step. */
const stepsPerProduct = 1 / 16;

/**
 * The chance of a mine in every undecided cell; nothing if no layout fits. For plain mines only. Cells in the same clues
 * form groups, and linked groups regions. Each region's lattice counts its layouts by their mines; regions are then joined
 * by mine total, and each total is weighted by the ways to put the rest in untouched cells.
 */
export function countLayouts(unknowns: Unknowns, budget: Budget): Count | undefined {
	const {sums, untouched} = unknowns;
	const [empty = 0, mines = 0] = unknowns.stock;
	if (empty < 0 || mines < 0) return undefined;
	// Weighing each mine by its odds keeps the likely mine totals at the top of a double's range.
	const tilt = Math.min(20, Math.max(0.05, (mines + 1) / (empty + 1)));
	const all = regionsOf(sums).sort((first, second) => first.sums.length - second.sums.length);
	const regions: CountedRegion[] = [];
	for (const {sums: linked, walk} of all) {
		if (!walk || budget.steps < 0) continue;
		const lattice = latticeOf(planOf(walk, sums), sums, budget);
		if (lattice === 'impossible') return undefined;
		if (lattice !== 'too-large') regions.push({sums: linked, walk, tally: tallyOf(walk, lattice, tilt)});
	}

	const chances = new Float64Array(unknowns.low.length).fill(Number.NaN);
	const range = regions.reduce((sum, {tally}) => sum + tally.weights.values.length - 1, 0);
	if (regions.length < all.length || range * range * stepsPerProduct > budget.steps) {
		if (regions.reduce((sum, {tally}) => sum + tally.weights.least, 0) > mines) return undefined;
		for (const region of regions) spreadAlone(region, tilt, chances);
		return {isExact: false, chances, regions, logLayouts: Number.POSITIVE_INFINITY, tilt};
	}

	const tree = treeOf(regions);
	const completion = completionOf(tree.weights, untouched.length, mines, tilt);
	if (!completion) return undefined;
	spreadDown(tree, completion.outside, chances);
	for (const cell of untouched) chances[cell] = completion.untouchedChance;
	return {isExact: !completion.isBlurred, chances, regions, logLayouts: completion.logLayouts, tilt};
}
