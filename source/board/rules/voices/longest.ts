import type {Voice} from '../rule.js';
import {needsRing, readRing, runsOf} from './ring.js';

export const longest: Voice = {
	id: 'longest',
	part: 'voice',
	name: 'Chains',
	line: 'Clues show their longest run of traps.',
	gist: 'Longest trap run',
	text: 'Go once round the tiles that touch a clue: it shows the length of the longest unbroken run of traps that you pass. There may be other runs too. A safe tile, rock or the edge ends a run.',
	density: 0.37,
	clash: needsRing,
	read: readRing,
	measure: (form, traps) => Math.max(0, ...runsOf(form, traps)),
	speech: {
		says: shown => `shows a longest run of ${shown}`,
		would: amount => `its longest run would be ${amount}`,
	},
	example: {
		rows: ['**.', '*3.', '..*'],
		text: 'Going round B2, the run of A2, A1 and B1 is three long, and C3 is only one. So it shows 3.',
	},
	lesson: {
		rows: ['1221', '1**1', '122*'],
		open: 'A1 B1 C1',
		steps: [
			{
				type: 'flag',
				cell: 'B2',
				text: 'B1 needs a run of 2 in A2, B2 and C2. Either way it takes the middle: flag B2.',
			},
			{type: 'dig', cell: 'A2', text: 'A1 shows 1, and a trap on A2 would make a run of 2 with B2. Dig A2.'},
			{type: 'flag', cell: 'C2', text: 'Now the run of 2 round B1 can only be B2 and C2. Flag C2.'},
		],
	},
};
