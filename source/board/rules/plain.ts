import {cellsAround, eightAround, type Point} from '../grid.js';
import type {Reach, Rule, Voice} from './rule.js';
import {bitCount} from './shape.js';

export const plain: Rule = {
	id: 'plain',
	part: 'none',
	name: 'Usual clues',
	line: 'Clues count the traps in the 8 around.',
	gist: 'The 8 around',
	text: 'A clue counts the traps in the eight tiles around it.',
	example: {
		rows: ['*..', '.3*', '.*.'],
		text: 'B2 touches three traps, at its sides or its corners, so it shows 3.',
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
