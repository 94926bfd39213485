import type {Voice} from '../rule.js';
import {readByShade, weightOf} from './chequer.js';

export const balance: Voice = {
	id: 'balance',
	part: 'voice',
	name: 'Scales',
	line: 'Clues show the difference between traps on dark and on light tiles.',
	density: 0.3,
	isChequered: true,
	read: readByShade(1, -1),
	measure: (form, traps) => Math.abs(weightOf(form, traps)),
};
