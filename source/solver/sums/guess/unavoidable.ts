import {type Cell, cellsAround} from '../../../board/grid.js';
import {sumsByCell} from '../deduce/regions.js';
import {type Question, visitLayouts} from '../deduce/search.js';
import type {Budget} from '../deduce/unknowns.js';
import {mostLayouts} from './endgame.js';
import {type Survey, undecidedAround} from './survey.js';

type Scene = Pick<Survey, 'shape' | 'unknowns'>;
type Layout = readonly number[];

const stepsToSearch = 40_000;
const mostAtEnd = 40;

/** The cells of a question that stay in doubt whatever the rest of the board shows; nothing if the layouts are too many. */
function neverSettled({shape, unknowns}: Scene, question: Question, budget: Budget): Cell[] | undefined {
	let cells: readonly Cell[] = [];
	const layouts: Layout[] = [];
	const isListed = visitLayouts(unknowns, question, budget, (filled, weights) => {
		cells = filled;
		return layouts.push([...weights]) <= mostLayouts;
	});
	if (!isListed) return undefined;

	// Any cell that is not a known mine may one day show its number.
	const counts = new Map<Cell, number[]>();
	cells.forEach((cell, index) => {
		for (const other of cellsAround(shape, cell, shape.neighbours))
			if (unknowns.low[other] === 0) counts.set(other, [...(counts.get(other) ?? []), index]);
	});
	const all = [...cells.keys()];
	const settled = new Set<number>();
	const follow = (alike: readonly Layout[], news: readonly (readonly number[])[], hidden: readonly number[]): void => {
		const parts = new Map<string, Layout[]>();
		for (const layout of alike) {
			const shown = news.map(counted => counted.reduce((sum, index) => sum + layout[index]!, 0)).join();
			if (!parts.get(shown)?.push(layout)) parts.set(shown, [layout]);
		}
		for (const part of parts.values()) {
			const known = hidden.filter(index => part.every(layout => layout[index] === part[0]![index]));
			for (const index of known) settled.add(index);
			const opened = known.filter(index => part[0]![index] === 0).map(index => counts.get(cells[index]!) ?? []);
			const left = hidden.filter(index => !known.includes(index));
			if (opened.length > 0 && left.some(index => !settled.has(index))) follow(part, opened, left);
		}
	};
	const outside = [...counts].flatMap(([cell, counted]) => (cells.includes(cell) ? [] : [counted]));
	// The count of mines may come to tell their total.
	follow(layouts, [all, ...outside], all);
	return cells.filter((_, index) => !settled.has(index));
}

/** The quick test that rules out most: a cell off the frontier would count this one alone, once others like it are settled. */
function isExposed({shape, unknowns: {frontier, low}}: Scene, cell: Cell): boolean {
	const around = (centre: Cell): Cell[] => cellsAround(shape, centre, shape.neighbours);
	const [touched, left] = [new Set(frontier), new Set(frontier)];
	const watchersOf = (each: Cell): Cell[] => around(each).filter(other => low[other] === 0 && !touched.has(other));
	const watchers = [...new Set(frontier.flatMap(watchersOf))];
	for (const watcher of watchers) {
		const [only, another] = around(watcher).filter(other => left.has(other));
		if (only === undefined || another !== undefined) continue;
		if (only === cell) return true;
		left.delete(only);
		watchers.push(...watchersOf(only));
	}
	return false;
}

/**
 * If neither a number nor the count of mines could ever settle this cell, the cells that share its fate: a pair, a box, a
 * chain or any other shape. One of them must be guessed, so waiting gains nothing. The search widens ring by ring, and takes
 * all that lies beyond as opened for free, so its budget can cost it an answer but never makes a false one.
 */
export function unavoidableWith(scene: Scene, cell: Cell, budget: Budget = {steps: stepsToSearch}): Cell[] | undefined {
	const {sums, untouched} = scene.unknowns;
	const byCell = sumsByCell(sums);
	const sumsOn = (cells: readonly Cell[]): Set<number> => new Set(cells.flatMap(each => byCell.get(each) ?? []));
	for (let ring = sumsOn(isExposed(scene, cell) ? [] : [cell]), before = 0; ring.size > before; ) {
		const near = [...ring].map(index => sums[index]!);
		const stuck = neverSettled(scene, {sums: near, usesStock: false}, budget);
		if (!stuck) break;
		if (stuck.includes(cell)) return stuck;
		const cells = near.flatMap(sum => sum.cells);
		before = ring.size;
		ring = sumsOn(cells);
		if (ring.size === before) ring = sumsOn([...cells, ...cells.flatMap(each => undecidedAround(scene, each))]);
	}
	// Near the end, the count of mines can shut in cells that no number touches.
	if (byCell.size + untouched.length > mostAtEnd) return undefined;
	const stuck = neverSettled(scene, {sums, usesStock: true, last: untouched}, budget);
	return stuck?.includes(cell) ? stuck : undefined;
}
