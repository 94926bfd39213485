import {cellsAround, type Point} from '../../grid.js';
import type {Reach} from '../rule.js';

export const crossArms: readonly Point[] = [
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
	gist: 'Counts in a cross',
	text: 'A clue counts the traps in the two tiles to its north, east, south and west. It counts past a trap or rock, and counts no diagonal.',
	around: (size, cell) => cellsAround(size, cell, crossArms),
	noun: 'cross',
	example: {
		rows: ['..*..', '.*...', '..3**', '.....', '.....'],
		text: 'C3 counts C1, D3 and E3, so it shows 3. B2 is on a diagonal, and does not count.',
	},
};
