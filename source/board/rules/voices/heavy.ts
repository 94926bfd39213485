import type {Voice} from '../rule.js';
import {readByShade, weightOf} from './chequer.js';

export const heavy: Voice = {
	id: 'heavy',
	part: 'voice',
	name: 'Heavy stones',
	line: 'A trap on a dark tile counts two.',
	density: 0.42,
	isChequered: true,
	read: readByShade(2, 1),
	measure: weightOf,
};
