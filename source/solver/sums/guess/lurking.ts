import {type Cell, cellsAround, type Point} from '../../../board/grid.js';
import type {Supposer} from './suppose.js';
import type {Survey} from './survey.js';

/** Mines on either half would show the same numbers everywhere, if mines also lay on all the flanks. */
type Swap = Readonly<Record<'mined' | 'clear' | 'flanks', readonly Point[]>>;

// biome-ignore format: two pairs and a box
const halves: readonly Omit<Swap, 'flanks'>[] = [
	{mined: [[0, 0]], clear: [[1, 0]]},
	{mined: [[0, 0]], clear: [[0, 1]]},
	{mined: [[0, 0], [1, 1]], clear: [[1, 0], [0, 1]]},
];
const swapsByNeighbours = new WeakMap<readonly Point[], readonly Swap[]>();
/** A toss-up that seems less likely than this is not worth a count. */
const leastChance = 0.006;

function swapOf({mined, clear}: Omit<Swap, 'flanks'>, neighbours: readonly Point[]): Swap {
	const seenFrom = (half: readonly Point[]): Point[] =>
		half.flatMap(([x, y]) => neighbours.map(([right, down]): Point => [x + right, y + down]));
	const times = (points: readonly Point[], [x, y]: Point): number =>
		points.filter(point => point[0] === x && point[1] === y).length;
	const [first, second] = [seenFrom(mined), seenFrom(clear)];
	const flanks: Point[] = [];
	for (const point of [...first, ...second]) {
		if (times(first, point) !== times(second, point) && times([...mined, ...clear, ...flanks], point) === 0)
			flanks.push(point);
	}
	return {mined, clear, flanks};
}

/** The chance of mines on all the flanks, if they were independent. */
function roughChance({shape: {width, height}, unknowns, count}: Survey, cell: Cell, flanks: readonly Point[]): number {
	const [left, top] = [cell % width, Math.floor(cell / width)];
	let chance = 1;
	for (let index = 0; index < flanks.length && chance >= 2 * leastChance; index++) {
		const x = left + flanks[index]![0];
		const y = top + flanks[index]![1];
		if (x < 0 || y < 0 || x >= width || y >= height) continue;
		const at = y * width + x;
		chance *= unknowns.low[at] === unknowns.high[at] ? unknowns.low[at]! : count.chances[at]!;
	}
	return chance;
}

/**
 * For each candidate, how much more often the game is won if it is safe, for the 50/50s that may lie ahead. Digging one of
 * their cells settles them at no extra risk, and a cell that they need to be a mine rules them out by being safe.
 */
export function tossUpsSpared(supposer: Supposer, candidates: readonly Cell[]): number[] {
	const {survey} = supposer;
	const {shape, unknowns, count} = survey;
	const swaps = swapsByNeighbours.get(shape.neighbours) ?? halves.map(each => swapOf(each, shape.neighbours));
	swapsByNeighbours.set(shape.neighbours, swaps);
	const spared = candidates.map(() => 0);
	const matters = (cell: Cell): boolean => !supposer.isUntouched(cell) || candidates.includes(cell);
	const undecided = (cell: Cell, points: readonly Point[]): Cell[] =>
		cellsAround(shape, cell, points).filter(other => unknowns.low[other] !== unknowns.high[other]);
	for (const cell of unknowns.frontier.concat(unknowns.untouched)) {
		if (supposer.budget.steps < 0) break;
		for (const swap of swaps) {
			let rough = roughChance(survey, cell, swap.flanks);
			if (rough < 2 * leastChance) continue;
			supposer.budget.steps -= swap.flanks.length;
			const half = undecided(cell, swap.mined);
			const clear = undecided(cell, swap.clear);
			if (half.length + clear.length < 2 * swap.mined.length) continue;
			for (const each of half) rough *= count.chances[each]!;
			for (const each of clear) rough *= 1 - count.chances[each]!;
			if (4 * rough < leastChance) continue;
			const mined = half.concat(undecided(cell, swap.flanks));
			if (!mined.some(matters) && !clear.some(matters)) continue;
			// The other way round is as likely, and half of both is lost.
			supposer.suppose({clear, mined, counted: []}, ({share: lost, chances}) => {
				candidates.forEach((each, index) => {
					const stillLost = clear.includes(each) ? 0 : (1 - chances[each]!) / (1 - count.chances[each]!);
					spared[index]! += (lost / (1 - Math.min(lost, 0.5))) * (1 - stillLost);
				});
			});
		}
	}
	return spared;
}
