import {type Cell, cellsAround, type Point, type Size} from '../../../board/grid.js';
import type {Budget, Sum, Unknowns} from '../deduce/unknowns.js';
import {type Count, countLayouts} from '../odds/count.js';

export type Topology = Size & {readonly neighbours: readonly Point[]};

/** A position of plain mines in which nothing is safe, exactly counted: what a guess is chosen from. */
export type Survey = {readonly shape: Topology; readonly unknowns: Unknowns; readonly count: Count};

/** The undecided cells that the number in a cell would count. */
export function undecidedAround({shape, unknowns: {low, high}}: Omit<Survey, 'count'>, cell: Cell): Cell[] {
	return cellsAround(shape, cell, shape.neighbours).filter(other => low[other] !== high[other]);
}

export function safestOf(cells: readonly Cell[], chances: ArrayLike<number | null>): Cell {
	return cells.reduce((best, cell) => (chances[cell]! < chances[best]! ? cell : best));
}

/** What digging a cell would show, and settle. */
export type News = {readonly number: number; readonly safe: readonly Cell[]; readonly mines: readonly Cell[]};

/** The survey once a cell has shown its number; nothing if it cannot be counted within the budget. */
export function surveyAfter(survey: Survey, dug: Cell, news: News, budget: Budget): Survey | undefined {
	const {shape, unknowns: before} = survey;
	const [low, high] = [before.low.slice(), before.high.slice()];
	budget.steps -= low.length;
	for (const cell of [dug, ...news.safe]) high[cell] = 0;
	for (const cell of news.mines) low[cell] = 1;
	const isUndecided = (cell: Cell): boolean => low[cell] !== high[cell];
	const counted = undecidedAround(survey, dug);
	const sums: Sum[] = [];
	for (const sum of [...before.sums, {clue: dug, cells: counted, need: news.number}]) {
		const cells = sum.cells.every(isUndecided) ? sum.cells : sum.cells.filter(isUndecided);
		if (cells === sum.cells) sums.push(sum);
		else if (cells.length > 0)
			sums.push({clue: sum.clue, cells, need: sum.cells.reduce((need, cell) => need - low[cell]!, sum.need)});
	}
	const fresh = counted.filter(cell => !before.frontier.includes(cell));
	const frontier = before.frontier.concat(fresh).filter(isUndecided);
	const untouched = before.untouched.slice();
	for (const cell of before.frontier.includes(dug) ? fresh : [dug, ...fresh]) {
		if (untouched.includes(cell)) untouched.splice(untouched.indexOf(cell), 1);
	}
	const mines = before.stock[1]! - news.mines.length;
	const unknowns = {low, high, sums, frontier, untouched, stock: [frontier.length + untouched.length - mines, mines]};
	const count = countLayouts(unknowns, budget);
	return count?.isExact ? {shape, unknowns, count} : undefined;
}
