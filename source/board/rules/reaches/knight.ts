import {cellsAround, type Point} from '../../grid.js';
import type {Reach} from '../rule.js';

const knightMoves: readonly Point[] = [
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
	lesson: {
		rows: ['111*', '02**', '111*'],
		open: 'A1 A3 B3 C3',
		steps: [
			{type: 'flag', cell: 'C2', text: 'A knight on A1 jumps to B3 or C2. A1 shows 1 and B3 is open, so flag C2.'},
			{type: 'dig', cell: 'B1', text: 'A3 jumps to C2 or B1. It shows 1, and C2 is that trap. Dig B1.'},
			{type: 'flag', cell: 'D2', text: 'B1 shows 1, and jumps to A3, C3 or D2. Two of those are open: flag D2.'},
		],
	},
};
