import {type Cell, cellsAround} from '../../../board/grid.js';
import {sumsByCell} from '../deduce/regions.js';
import {type Question, visitLayouts} from '../deduce/search.js';
import type {Budget} from '../deduce/unknowns.js';
import {mostLayouts} from './endgame.js';
import {type Survey, undecidedAround} from './survey.js';

type Scene = Pick<Survey, 'shape' | 'unknowns'>;
type Layout = readonly number[];

const stepsToGuess = 1000;
const stepsToJudge = 5000;
const stepsAtEnd = 40_000;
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

/** The quick test that rules out most: a cell off the frontier would count each alone, once others like it are settled. */
function exposedCells({shape, unknowns: {frontier, low}}: Scene): Set<Cell> {
	const around = (centre: Cell): Cell[] => cellsAround(shape, centre, shape.neighbours);
	const [touched, exposed] = [new Set(frontier), new Set<Cell>()];
	const watchers = new Set<Cell>();
	const watch = (cell: Cell): void => {
		for (const other of around(cell)) if (low[other] === 0 && !touched.has(other)) watchers.add(other);
	};
	frontier.forEach(watch);
	for (const watcher of watchers) {
		watchers.delete(watcher);
		const counted = around(watcher).filter(other => touched.has(other) && !exposed.has(other));
		if (counted.length !== 1) continue;
		exposed.add(counted[0]!);
		watch(counted[0]!);
	}
	return exposed;
}

/** Widens ring by ring, and takes all that lies beyond as opened for free. */
function stuckAround(scene: Scene, cell: Cell, budget: Budget): Cell[] | undefined {
	const {sums} = scene.unknowns;
	const byCell = sumsByCell(sums);
	budget.steps -= sums.length;
	const sumsOn = (cells: readonly Cell[]): Set<number> => new Set(cells.flatMap(each => byCell.get(each) ?? []));
	for (let ring = sumsOn([cell]), before = 0; ring.size > before; ) {
		const near = [...ring].map(index => sums[index]!);
		const stuck = neverSettled(scene, {sums: near, usesStock: false}, budget);
		if (!stuck) break;
		if (stuck.includes(cell)) return stuck;
		const cells = near.flatMap(sum => sum.cells);
		before = ring.size;
		ring = sumsOn(cells);
		if (ring.size === before) ring = sumsOn([...cells, ...cells.flatMap(each => undecidedAround(scene, each))]);
	}
	return undefined;
}

/**
 * If neither a number nor the count of mines could ever settle this cell, the cells that share its fate: a pair, a box, a
 * chain or any other shape. One of them must be guessed, so waiting gains nothing. The budget can cost the search an
 * answer, but never makes a false one.
 */
export function unavoidableWith(scene: Scene, cell: Cell): Cell[] | undefined {
	const {sums, frontier, untouched} = scene.unknowns;
	const near = exposedCells(scene).has(cell) ? undefined : stuckAround(scene, cell, {steps: stepsToJudge});
	// Near the end, the count of mines can shut in cells that no number touches.
	if (near || frontier.length + untouched.length > mostAtEnd) return near;
	const stuck = neverSettled(scene, {sums, usesStock: true, last: untouched}, {steps: stepsAtEnd});
	return stuck?.includes(cell) ? stuck : undefined;
}

/** A cell of a 50/50 of any shape. It is best dug now, while the number under it can still help. */
export function unavoidableGuess(survey: Survey): Cell | undefined {
	const isEven = (cell: Cell): boolean => Math.abs(survey.count.chances[cell]! - 0.5) < 1e-9;
	const even = survey.unknowns.frontier.filter(isEven);
	if (even.length < 2) return undefined;
	const exposed = exposedCells(survey);
	const budget = {steps: stepsToGuess};
	return even.find(cell => budget.steps > 0 && !exposed.has(cell) && stuckAround(survey, cell, budget)?.every(isEven));
}
