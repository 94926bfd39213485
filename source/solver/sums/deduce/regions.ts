import type {Cell} from '../../../board/grid.js';
import type {Sum} from './unknowns.js';

/** Cells that lie in the same sums, given by index, and so are interchangeable. */
export type Group = {readonly cells: Cell[]; readonly sums: readonly number[]};

/** Sums that are linked by shared cells. Only the mine count ties one region to another. */
export type Region = {
	readonly sums: readonly number[];
	/** Its groups, in an order that keeps few sums half filled at a time; none if there is no such order. */
	readonly walk: readonly Group[] | undefined;
};

/** With more sums than this half filled at once, counting is hopeless. */
const mostOpenSums = 64;

export function sumsByCell(sums: readonly Sum[]): Map<Cell, number[]> {
	const byCell = new Map<Cell, number[]>();
	for (let index = 0; index < sums.length; index++) {
		for (const cell of sums[index]!.cells) {
			const found = byCell.get(cell);
			if (found) found.push(index);
			else byCell.set(cell, [index]);
		}
	}
	return byCell;
}

function isSameList(first: readonly number[], second: readonly number[]): boolean {
	if (first.length !== second.length) return false;
	for (let index = 0; index < first.length; index++) {
		if (first[index] !== second[index]) return false;
	}
	return true;
}

function groupsBySum(sums: readonly Sum[]): Group[][] {
	const bySum = sums.map((): Group[] => []);
	sumsByCell(sums).forEach((indices, cell) => {
		const twin = bySum[indices[0]!]!.find(group => isSameList(group.sums, indices));
		if (twin) {
			twin.cells.push(cell);
			return;
		}
		const group = {cells: [cell], sums: indices};
		for (const index of indices) bySum[index]!.push(group);
	});
	return bySum;
}

/** The sums linked to the first, nearest first. */
function linkedSums(first: number, bySum: readonly Group[][], isReached: boolean[]): number[] {
	const linked = [first];
	isReached[first] = true;
	for (const index of linked) {
		for (const group of bySum[index]!) {
			for (const other of group.sums) {
				if (isReached[other]) continue;
				isReached[other] = true;
				linked.push(other);
			}
		}
	}
	return linked;
}

/** Always takes the group that opens the fewest sums and does most to close others. Empties `waiting` as it goes. */
function walkFrom(first: number, waiting: Group[][], isOpen: boolean[]): Group[] | undefined {
	const walk: Group[] = [];
	const open = [first];
	isOpen[first] = true;
	while (open.length > 0) {
		if (open.length > mostOpenSums) return undefined;
		let best = waiting[open[0]!]![0]!;
		let leastCost = Number.POSITIVE_INFINITY;
		for (const index of open) {
			for (const group of waiting[index]!) {
				let cost = 0;
				for (const other of group.sums) cost += (isOpen[other] ? 0 : 1) - 1 / waiting[other]!.length;
				if (cost >= leastCost) continue;
				leastCost = cost;
				best = group;
			}
		}
		walk.push(best);
		for (const index of best.sums) {
			if (!isOpen[index]) open.push(index);
			isOpen[index] = true;
			remove(waiting[index]!, best);
			if (waiting[index]!.length === 0) remove(open, index);
		}
	}
	return walk;
}

function remove<Item>(items: Item[], item: Item): void {
	for (let index = items.indexOf(item) + 1; index < items.length; index++) items[index - 1] = items[index]!;
	items.pop();
}

/** Every sum must have a cell. */
export function regionsOf(sums: readonly Sum[]): Region[] {
	const bySum = groupsBySum(sums);
	const isReached = sums.map(() => false);
	const isOpen = sums.map(() => false);
	const regions: Region[] = [];
	for (let first = 0; first < sums.length; first++) {
		if (isReached[first]) continue;
		const linked = linkedSums(first, bySum, isReached);
		// The sum that is reached last lies at an end of the region, if it has ends.
		const walk = walkFrom(linked.at(-1)!, bySum, isOpen);
		regions.push({sums: linked, walk});
	}
	return regions;
}
