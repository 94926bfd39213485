import type {Voice} from '../rule.js';
import {amountOf} from '../words.js';
import {readByShade, weightOf} from './chequer.js';

export const heavy: Voice = {
	id: 'heavy',
	part: 'voice',
	name: 'Heavy stones',
	line: 'A trap on a dark tile counts two.',
	gist: 'Dark counts two',
	text: 'The floor is chequered. A trap on a dark tile counts two, and one on a light tile counts one.',
	density: 0.35,
	isChequered: true,
	read: readByShade(2, 1),
	measure: weightOf,
	speech: {
		says: shown => `weighs ${shown}`,
		would: amount => `it would weigh ${amount}`,
		shares: sums => `weigh ${amountOf(sums)} together`,
	},
	example: {
		rows: ['.*.', '.3.', '..*'],
		text: 'The trap on dark B1 counts two, and the one on light C3 counts one. So B2 shows 3.',
	},
};
