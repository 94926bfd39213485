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
	lesson: {
		rows: ['1*10', '1210', '01*1'],
		open: 'A1 A2 B2',
		steps: [
			{type: 'flag', cell: 'B1', text: 'A1 shows 1, and touches only A2 and B1. Flag B1.'},
			{
				type: 'dig',
				cell: 'B3',
				text: 'A2 has its trap at B1. Row 2 lies to the right, so it touches A3 and B3. Dig B3.',
			},
			{type: 'flag', cell: 'C3', text: 'B3 shows 1. It touches A2, B2, A3 and C3, and A3 is safe too. Flag C3.'},
		],
	},
};
