import type {Group} from '../deduce/regions.js';
import type {Lattice} from './lattice.js';
import {chanceFrom, normalise, type Weights, zeros} from './weights.js';

/** The layouts of a region, counted by their number of mines. Each mine multiplies a layout's weight by `tilt`. */
export type Tally = {
	readonly walk: readonly Group[];
	readonly lattice: Lattice;
	readonly tilt: number;
	/** Where each node's run of weights, one for each number of mines, starts in `forward`. */
	readonly offsets: readonly number[];
	readonly forward: readonly number[];
	readonly weights: Weights;
};

export function waysToFill(size: number, mines: number, tilt: number): number {
	let ways = 1;
	for (let placed = 0; placed < mines; placed++) ways *= (tilt * (size - placed)) / (placed + 1);
	return ways;
}

/** How far it is from a weight at the start of an edge to the one that it adds to at the end. */
export function leapAlong(edge: number, {edges, fewest}: Lattice, offsets: readonly number[]): number {
	const from = edges[edge]!;
	const to = edges[edge + 1]!;
	return offsets[to]! - fewest[to]! - (offsets[from]! - fewest[from]!) + edges[edge + 2]!;
}

export function tallyOf(walk: readonly Group[], lattice: Lattice, tilt: number): Tally {
	const {edges, firstEdge, firstNode, fewest, most} = lattice;
	const offsets = [0];
	for (let node = 0; node < fewest.length; node++) offsets.push(offsets[node]! + most[node]! - fewest[node]! + 1);
	const forward = zeros(offsets[fewest.length]!);
	forward[0] = 1;
	let logScale = 0;
	for (let step = 0; step < walk.length; step++) {
		const size = walk[step]!.cells.length;
		for (let edge = firstEdge[step]!; edge < firstEdge[step + 1]!; edge += 3) {
			const from = edges[edge]!;
			const mines = edges[edge + 2]!;
			const ways = waysToFill(size, mines, tilt);
			const leap = leapAlong(edge, lattice, offsets);
			for (let at = offsets[from]!; at < offsets[from + 1]!; at++) forward[at + leap]! += ways * forward[at]!;
		}
		logScale += Math.log(normalise(forward, offsets[firstNode[step + 1]!], offsets[firstNode[step + 2]!]));
	}
	const last = fewest.length - 1;
	const weights = {least: fewest[last]!, values: forward.slice(offsets[last]), logScale};
	return {walk, lattice, tilt, offsets, forward, weights};
}

/** The chance of a mine in a cell of each group, given the weight of the rest of the board for each of `weights`. */
export function chancesByGroup(tally: Tally, outside: readonly number[]): number[] {
	const {walk, lattice, tilt, offsets, forward} = tally;
	const {edges, firstEdge, firstNode, fewest} = lattice;
	const backward = zeros(forward.length);
	const lastOffset = offsets[fewest.length - 1]!;
	for (let index = 0; index < outside.length; index++) backward[lastOffset + index] = outside[index]!;
	const chances = zeros(walk.length);
	for (let step = walk.length - 1; step >= 0; step--) {
		const size = walk[step]!.cells.length;
		let mined = 0;
		let clear = 0;
		for (let edge = firstEdge[step]!; edge < firstEdge[step + 1]!; edge += 3) {
			const from = edges[edge]!;
			const mines = edges[edge + 2]!;
			const ways = waysToFill(size, mines, tilt);
			const leap = leapAlong(edge, lattice, offsets);
			let through = 0;
			for (let at = offsets[from]!; at < offsets[from + 1]!; at++) {
				const onward = ways * backward[at + leap]!;
				backward[at]! += onward;
				through += onward * forward[at]!;
			}
			mined += through * mines;
			clear += through * (size - mines);
		}
		chances[step] = chanceFrom(mined, clear);
		normalise(backward, offsets[firstNode[step]!], offsets[firstNode[step + 1]!]);
	}
	return chances;
}
