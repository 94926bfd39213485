import {cellsAround, type Point} from '../../grid.js';
import type {Reach} from '../rule.js';

const crossArms: readonly Point[] = [
	[0, -2],
	[0, -1],
	[-2, 0],
	[-1, 0],
	[1, 0],
	[2, 0],
	[0, 1],
	[0, 2],
];

export const cross: Reach = {
	id: 'cross',
	part: 'reach',
	name: 'Crossing',
	line: 'Clues count 2 tiles each straight way.',
	gist: '2 tiles each way',
	text: 'A clue counts the traps in the two tiles to its north, east, south and west. It counts past a trap or rock, and counts no diagonal.',
	around: (size, cell) => cellsAround(size, cell, crossArms),
	noun: 'cross',
	example: {
		rows: ['..*..', '.*...', '..3**', '.....', '.....'],
		text: 'C3 counts C1, D3 and E3, so it shows 3. B2 is on a diagonal, and does not count.',
	},
	lesson: {
		rows: ['12*1', '12*1', '1*31'],
		open: 'A1 B1 D1 A2 B2 A3',
		steps: [
			{
				type: 'flag',
				cell: 'C1',
				text: 'A1 counts B1 and C1, and A2 and A3. It shows 1, and only C1 is hidden: flag it.',
			},
			{type: 'dig', cell: 'D2', text: 'D1 shows 1, and C1 is that trap. So the two tiles below it are safe: dig D2.'},
			{
				type: 'flag',
				cell: 'C2',
				text: 'A2 shows 1. Of the tiles in line with it, only C2 is hidden and in reach. Flag C2.',
			},
		],
	},
};
