import type {Cell} from '../../../board/grid.js';
import {zeros} from '../odds/weights.js';
import type {Supposer} from './suppose.js';

const mostPromising = 12;
/** Cells far from every number differ only in their neighbours. A line of play may need a second corner, and a third. */
const mostAlike = 3;

/** Untouched cells are all as risky. Those that would bring the fewest new cells into play tell the most. */
export function promisingUntouched(supposer: Supposer): Cell[] {
	const {shape, unknowns} = supposer.survey;
	const {width, height, neighbours} = shape;
	const {low, high} = unknowns;
	const lone = zeros(neighbours.length + 1);
	const ranked: {cell: Cell; rank: number}[] = [];
	for (const cell of unknowns.untouched) {
		let around = 0;
		let fresh = 0;
		for (const offset of neighbours) {
			const x = (cell % width) + offset[0];
			const y = Math.floor(cell / width) + offset[1];
			if (x < 0 || y < 0 || x >= width || y >= height || low[y * width + x] === high[y * width + x]) continue;
			around++;
			if (supposer.isUntouched(y * width + x)) fresh++;
		}
		if (around === 0 || (fresh === around && ++lone[fresh]! > mostAlike)) continue;
		ranked.push({cell, rank: fresh + around / 100});
	}
	ranked.sort((first, second) => first.rank - second.rank);
	return ranked.slice(0, mostPromising).map(({cell}) => cell);
}
