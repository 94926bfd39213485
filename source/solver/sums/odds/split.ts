import {leapAlong, type Tally, waysToFill} from './tally.js';

/** How many cells of each group are taken to be clear, to be mines, and to be counted by a new number. */
export type Roles = Readonly<Record<'clear' | 'mined' | 'counted', readonly number[]>>;

/** Where each table starts in `values`, which is lent until the next split. A row has an entry for each number. */
export type Split = {
	readonly values: Float64Array;
	/** For each of the tally's mine totals, the layouts of the region alone. */
	readonly totals: number;
	/** For each group, the mines in its counted cells, and in its others, summed over the weighted layouts. */
	readonly counted: number;
	readonly others: number;
};

const pascal: number[][] = [];

export function waysIn(size: number): readonly number[] {
	pascal[size] ??= Array.from({length: size + 1}, (_, mines) => Math.round(waysToFill(size, mines, 1)));
	return pascal[size];
}

let scratch = new Float64Array(4096);

/**
 * Counts a region's layouts apart for each value of a new number, in one pass each way along the lattice that it has.
 * `outside` weighs the rest of the board, for each mine total here and each part that the rest adds to the number.
 */
export function splitByNumber(tally: Tally, roles: Roles, numbers: number, outside: readonly number[]): Split {
	const {walk, lattice, offsets} = tally;
	const {edges, firstEdge} = lattice;
	const back = tally.forward.length * numbers;
	const counted = 2 * back;
	const others = counted + walk.length * numbers;
	const end = others + walk.length * numbers;
	if (scratch.length < end) scratch = new Float64Array(end);
	const values = scratch.fill(0, 0, end);
	values[0] = 1;
	for (let index = 0; index < outside.length; index++) values[counted - outside.length + index] = outside[index]!;

	// How many counted cells lie before the step.
	let before = 0;
	for (let turn = 0; turn < 2 * walk.length; turn++) {
		const isForward = turn < walk.length;
		const step = isForward ? turn : 2 * walk.length - 1 - turn;
		const inside = roles.counted[step]!;
		const laid = roles.mined[step]!;
		const free = walk[step]!.cells.length - inside - roles.clear[step]! - laid;
		const waysInside = waysIn(inside);
		const waysFree = waysIn(free);
		if (!isForward) before -= inside;
		const after = numbers - 1 - before - inside;
		for (let edge = firstEdge[step]!; edge < firstEdge[step + 1]!; edge += 3) {
			const mines = edges[edge + 2]! - laid;
			const first = offsets[edges[edge]!]! * numbers;
			const last = offsets[edges[edge]! + 1]! * numbers;
			const leap = leapAlong(edge, lattice, offsets) * numbers;
			for (let added = Math.max(0, mines - free); added <= inside && added <= mines; added++) {
				const ways = waysInside[added]! * waysFree[mines - added]!;
				for (let at = first; at < last; at += numbers) {
					if (isForward) {
						addRun(values, at + leap + added, at, before, ways);
						continue;
					}
					const onward = back + at + leap;
					addRun(values, back + at + added, onward, after, ways);
					for (let seen = 0; seen <= before && mines > 0; seen++) {
						const reached = ways * values[at + seen]!;
						if (reached === 0) continue;
						const number = step * numbers + seen + added;
						if (added > 0) addRun(values, counted + number, onward, after, reached * added);
						if (added < mines) addRun(values, others + number, onward, after, reached * (mines - added));
					}
				}
			}
		}
		if (isForward) before += inside;
	}
	return {values, totals: back - outside.length, counted, others};
}

function addRun(values: Float64Array, to: number, from: number, last: number, times: number): void {
	for (let index = 0; index <= last; index++) values[to + index]! += times * values[from + index]!;
}
