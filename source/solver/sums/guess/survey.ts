import {type Cell, cellsAround, type Point, type Size} from '../../../board/grid.js';
import type {Unknowns} from '../deduce/unknowns.js';
import type {Count} from '../odds/count.js';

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
