import {type Cell, cellsAround, type Point, pointOf, type Size} from '../../grid.js';
import type {Reach} from '../rule.js';

function ring(size: Size, cell: Cell): Point[] {
	// Above and below, a tile of an odd row touches its own column and the next; one of an even row, the one before.
	const east = pointOf(size, cell)[1] % 2;
	const west = east - 1;
	return [
		[west, -1],
		[east, -1],
		[1, 0],
		[east, 1],
		[west, 1],
		[-1, 0],
	];
}

export const hex: Reach = {
	id: 'hex',
	part: 'reach',
	name: 'Hive',
	line: 'Clues count the 6 around.',
	gist: 'The 6 around',
	text: 'The tiles are hexagons, and rows 2, 4, 6 and 8 lie half a tile to the right. A clue counts the six tiles that it touches: two above, two below and one on each side. Runs of traps go round those six.',
	density: 0.4,
	clash(other) {
		if (other.part === 'law') return 'a law speaks of square tiles';
		if (other.part === 'voice' && other.isChequered) return 'hexagons cannot be chequered';
		return other.part === 'extra' && other.showsTotals ? 'hexagons stand in no straight columns' : undefined;
	},
	isHexagonal: true,
	ring,
	around: (size, cell) => cellsAround(size, cell, ring(size, cell)),
	example: {
		rows: ['*.*.', '.2..', '.*..'],
		text: 'B2 touches B1 and C1 above it, and B3 and C3 below, so it shows 2. It does not touch A1.',
	},
};
