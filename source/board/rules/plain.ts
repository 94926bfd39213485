import {cellsAround, eightAround, type Point} from '../grid.js';
import type {Reach, Rule, Voice} from './rule.js';
import {bitCount} from './shape.js';

export const plain: Rule = {
	id: 'plain',
	part: 'none',
	name: 'Hall',
	line: 'Clues count the traps in the 8 around.',
	gist: 'The 8 around',
	text: 'A clue counts the traps in the eight tiles around it.',
	example: {
		rows: ['*..', '.3*', '.*.'],
		text: 'B2 touches three traps, at its sides or its corners, so it shows 3.',
	},
	lesson: {
		rows: ['1*21', '223*', '1*21'],
		open: 'A1 A2 B2 A3',
		steps: [
			{type: 'flag', cell: 'B1', text: 'A1 shows 1, and touches one hidden tile. That is its trap: flag B1.'},
			{type: 'flag', cell: 'B3', text: 'A3 shows 1 too, and has only B3 left. Flag B3.'},
			{type: 'dig', cell: 'C2', text: 'B2 shows 2, and has both its traps now. The rest around it is safe: dig C2.'},
		],
	},
};

const clockwise = [0, 1, 2, 4, 7, 6, 5, 3].map(place => eightAround[place] as Point);

/** The reach of a room that names none. */
export const plainReach: Reach = {
	...plain,
	part: 'reach',
	ring: () => clockwise,
	around: (size, cell) => cellsAround(size, cell, eightAround),
};

/** The voice of a room that names none. */
export const plainVoice: Voice = {
	...plain,
	part: 'voice',
	read: (_shape, _cell, around) => ({tiles: around, form: around.map(() => 1)}),
	measure: (_form, traps) => bitCount(traps),
	speech: {says: shown => `shows ${shown}`, would: amount => `it would count ${amount}`},
};
