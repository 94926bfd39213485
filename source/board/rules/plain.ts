import {cellsAround, eightAround} from '../grid.js';
import type {Reach, Rule, Voice} from './rule.js';
import {bitCount} from './shape.js';

export const plain: Rule = {
	id: 'plain',
	part: 'none',
	name: 'Hall',
	line: 'Clues count the traps in the eight tiles around.',
};

/** The reach of a room that names none. */
export const plainReach: Reach = {
	...plain,
	part: 'reach',
	around: (size, cell) => cellsAround(size, cell, eightAround),
};

/** The voice of a room that names none. */
export const plainVoice: Voice = {
	...plain,
	part: 'voice',
	read: (_shape, _cell, around) => ({tiles: around, form: around.map(() => 1)}),
	measure: (_form, traps) => bitCount(traps),
};
