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
	gist: "Knight's moves",
	text: "A clue counts the traps a knight's move away: two tiles one way, then one to the side. It does not count the tiles that it touches.",
	around: (size, cell) => cellsAround(size, cell, knightMoves),
	noun: 'knight',
	example: {
		rows: ['.*...', '..*..', '..2..', '....*', '.....'],
		text: "B1 and E4 are a knight's move from C3, so it shows 2. C2 is next to it, and does not count.",
	},
};
