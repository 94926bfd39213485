import type {Cell} from '../../../board/grid.js';
import {type Random, sample} from '../../../board/random.js';
import {patientSteps} from '../deduce/chains.js';
import {proverOf, unknownsOf} from '../deduce/unknowns.js';
import type {Position} from '../position.js';
import {completionOf, countLayouts, type Tree, treeOf} from './count.js';
import {type Tally, waysToFill} from './tally.js';

const fineness = 2 ** 30;

/** An index, by its weight, and never one that has none. */
function drawIndex(weights: readonly number[], random: Random): number {
	let left = (weights.reduce((sum, weight) => sum + weight, 0) * random.below(fineness)) / fineness;
	return weights.findIndex(weight => {
		left -= weight;
		return left < 0;
	});
}

/** Walks the lattice back from its end, taking each edge by the weight of the layouts that cross it. */
function* drawRegion({walk, lattice, tilt, offsets, forward}: Tally, total: number, random: Random): Generator<Cell> {
	const {edges, firstEdge, fewest, most} = lattice;
	let [node, left] = [fewest.length - 1, total];
	for (let step = walk.length - 1; step >= 0; step--) {
		const {cells} = walk[step]!;
		const weights: number[] = [];
		for (let edge = firstEdge[step]!; edge < firstEdge[step + 1]!; edge += 3) {
			const [from, mines] = [edges[edge]!, edges[edge + 2]!];
			const before = left - mines;
			const fits = edges[edge + 1] === node && before >= fewest[from]! && before <= most[from]!;
			weights.push(
				fits ? waysToFill(cells.length, mines, tilt) * forward[offsets[from]! + before - fewest[from]!]! : 0,
			);
		}
		const edge = firstEdge[step]! + 3 * drawIndex(weights, random);
		yield* sample(random, cells, edges[edge + 2]);
		node = edges[edge]!;
		left -= edges[edge + 2]!;
	}
}

/** `extra` counts the mines beyond the fewest that these regions can hold. */
function* drawRegions(tree: Tree, extra: number, random: Random): Generator<Cell> {
	if ('tally' in tree) yield* drawRegion(tree.tally, tree.weights.least + extra, random);
	else if (tree.halves) {
		const [first, second] = tree.halves;
		const shares = first.weights.values.map((weight, own) => weight * (second.weights.values[extra - own] ?? 0));
		const share = drawIndex(shares, random);
		yield* drawRegions(first, share, random);
		yield* drawRegions(second, extra - share, random);
	}
}

/** The mines of one layout that fits a position, each layout being as likely as any other. */
export function drawLayout(position: Position, random: Random): Cell[] | 'impossible' | 'too-large' {
	const prover = proverOf(position);
	const unknowns = unknownsOf(prover, position.stock);
	const count = prover.isContradicted ? undefined : countLayouts(unknowns, {steps: patientSteps});
	if (!count) return 'impossible';
	if (!Number.isFinite(count.logLayouts)) return 'too-large';
	const [tree, mines] = [treeOf(count.regions), unknowns.stock[1]!];
	const {least, values} = tree.weights;
	const {outside} = completionOf(tree.weights, unknowns.untouched.length, mines, count.tilt)!;
	const totals = values.map((weight, extra) => weight * outside[extra]!);
	const extra = drawIndex(totals, random);
	return [
		...position.hidden.filter(cell => prover.low[cell] === 1),
		...drawRegions(tree, extra, random),
		...sample(random, unknowns.untouched, mines - least - extra),
	];
}
