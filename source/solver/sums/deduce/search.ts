import type {Cell} from '../../../board/grid.js';
import {sumsByCell} from './regions.js';
import type {Budget, Sum, Unknowns} from './unknowns.js';

/** That a cell weighs from `low` to `high`. */
export type Claim = {readonly cell: Cell; readonly low: number; readonly high: number};

export type Question = {
	readonly sums: readonly Sum[];
	/** Whether layouts must also fit the stock: the mine count, or the number of monsters of each level. */
	readonly usesStock: boolean;
	/** Cells to fill as well as those of the sums. They go first, and keep within these bounds. */
	readonly first?: readonly Claim[];
	/** Cells to fill after all the others. */
	readonly last?: readonly Cell[];
};

/** Returns whether to go on. */
type Visitor = (cells: readonly Cell[], weights: readonly number[]) => boolean;

/** Visits, by backtracking, the layouts that fit. Says whether it reached the end within the budget. */
export function visitLayouts(unknowns: Unknowns, question: Question, budget: Budget, visit: Visitor): boolean {
	const {low, high} = unknowns;
	const {sums, first = [], last = []} = question;
	const byCell = sumsByCell(sums);
	const cells = [...new Set([...first.map(claim => claim.cell), ...byCell.keys(), ...last])];
	const links = cells.map(cell => byCell.get(cell) ?? []);
	const need = sums.map(sum => sum.need);
	const room = sums.map(sum => sum.cells.reduce((total, cell) => total + high[cell]! - low[cell]!, 0));
	const stock = unknowns.stock.map(count => (question.usesStock ? count : cells.length));
	const weights = cells.map(() => 0);
	budget.steps -= cells.length;

	const fill = (depth: number): boolean => {
		if (--budget.steps < 0) return false;
		if (depth === cells.length) return visit(cells, weights);
		const base = low[cells[depth]!]!;
		const span = high[cells[depth]!]! - base;
		const linked = links[depth]!;
		let least = depth < first.length ? Math.max(0, first[depth]!.low - base) : 0;
		let most = depth < first.length ? Math.min(span, first[depth]!.high - base) : span;
		for (const sum of linked) {
			room[sum]! -= span;
			least = Math.max(least, need[sum]! - room[sum]!);
			most = Math.min(most, need[sum]!);
		}
		for (let extra = least; extra <= most; extra++) {
			const weight = base + extra;
			if (stock[weight]! <= 0) continue;
			weights[depth] = weight;
			stock[weight]!--;
			for (const sum of linked) need[sum]! -= extra;
			if (!fill(depth + 1)) return false;
			for (const sum of linked) need[sum]! += extra;
			stock[weight]!++;
		}
		for (const sum of linked) room[sum]! += span;
		return true;
	};
	return fill(0);
}

/** Leaving sums out can lose a proof but never make a false one, and it bounds the depth of the search. */
const mostSums = 200;

/** The sums linked to a cell, nearest first, so that a contradiction near it is met early; then the others. */
export function sumsFrom(sums: readonly Sum[], byCell: ReadonlyMap<Cell, readonly number[]>, cell: Cell): Sum[] {
	const reached = new Set(byCell.get(cell));
	let unlinked = 0;
	const addUnlinked = (): void => {
		while (reached.has(unlinked)) unlinked++;
		if (unlinked < sums.length) reached.add(unlinked);
	};
	if (reached.size === 0) addUnlinked();
	const ordered: Sum[] = [];
	for (const index of reached) {
		if (ordered.push(sums[index]!) === mostSums) break;
		for (const member of sums[index]!.cells) {
			for (const other of byCell.get(member)!) reached.add(other);
		}
		if (ordered.length === reached.size) addUnlinked();
	}
	return ordered;
}

/** Undecided cells that no layout makes heavier than `strength`, found by trying to make each one so. */
export function* searchSafeCells(unknowns: Unknowns, strength: number, stepsPerCell: number): Generator<Cell> {
	const {low, high, sums, frontier, untouched} = unknowns;
	const byCell = sumsByCell(sums);
	const canHarm = new Set<Cell>();
	const noteHarm: Visitor = (cells, weights) => {
		cells.forEach((cell, index) => {
			if (weights[index]! > strength) canHarm.add(cell);
		});
		return false;
	};
	const budget = {steps: stepsPerCell * 40};
	const isSafe = (cell: Cell): boolean => {
		if (budget.steps < 0 || low[cell]! > strength || high[cell]! <= strength || canHarm.has(cell)) return false;
		const first = [{cell, low: strength + 1, high: high[cell]!}];
		const share = {steps: stepsPerCell};
		const isRefuted = visitLayouts(
			unknowns,
			{sums: sumsFrom(sums, byCell, cell), usesStock: true, first},
			share,
			noteHarm,
		);
		budget.steps -= stepsPerCell - share.steps;
		return isRefuted;
	};
	for (const cell of frontier) {
		if (isSafe(cell)) yield cell;
	}
	if (untouched.length > 0 && isSafe(untouched[0]!)) yield* untouched;
}
