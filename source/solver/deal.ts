import type {Field} from '../board/field.js';
import {areaOf, type Cell, type Size} from '../board/grid.js';
import {type Layout, layMines} from '../board/lay.js';
import type {Random} from '../board/random.js';

export function mostFairMines(size: Size): number {
	return Math.max(0, Math.min(areaOf(size) - 10, Math.ceil(areaOf(size) * 0.37)));
}

export function dealFair(layout: Layout, start: Cell, random: Random): Field | undefined {
	return layMines(layout, start, random);
}
