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
	around: (size, cell) => cellsAround(size, cell, crossArms),
};
