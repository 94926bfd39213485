import {cellsAround, type Point} from '../../grid.js';
import type {Reach} from '../rule.js';

export const knightMoves: readonly Point[] = [
	[-1, -2],
	[1, -2],
	[-2, -1],
	[2, -1],
	[-2, 1],
	[2, 1],
	[-1, 2],
	[1, 2],
];

export const knight: Reach = {
	id: 'knight',
	part: 'reach',
	name: "Knight's court",
	line: "Clues count a knight's move away.",
	around: (size, cell) => cellsAround(size, cell, knightMoves),
};
