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
};
