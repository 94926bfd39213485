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
	lesson: {
		rows: ['2*31', '333*', '*111'],
		open: 'A1 A2',
		steps: [
			{
				type: 'flag',
				cell: 'B1',
				text: 'A1 shows 2. Light B2 could give it only 1, so dark B1 must give the 2. Flag B1.',
			},
			{type: 'dig', cell: 'B2', text: 'B1 counts two, and that is all of A1. Dig B2.'},
			{type: 'flag', cell: 'A3', text: 'A2 shows 3, and B1 gives it 2. The last 1 must be on a light tile: flag A3.'},
		],
	},
};
