import {type Field, fieldWithMines} from './field.js';
import {areaOf, type Cell, cellsAround, cellsOf, eightAround, type Size} from './grid.js';
import {type Random, sample} from './random.js';

export type Layout = Size & {readonly mines: number};

/** Lays mines evenly at random. The first cell opens an area where there is room for that, and is always safe. */
export function layMines(layout: Layout, start: Cell, random: Random, first: 'opening' | 'safe' = 'opening'): Field {
	const opening = [start, ...cellsAround(layout, start, eightAround)];
	const hasRoom = layout.mines <= areaOf(layout) - opening.length;
	const spared = first === 'opening' && hasRoom ? opening : [start];
	const candidates = cellsOf(layout).filter(cell => !spared.includes(cell));
	return fieldWithMines(layout, sample(random, candidates, layout.mines));
}
