import type {Voice} from '../rule.js';
import {needsRing, readRing, runsOf} from './ring.js';

export const longest: Voice = {
	id: 'longest',
	part: 'voice',
	name: 'Chains',
	line: 'Clues show the longest run of traps round them.',
	excludes: needsRing,
	read: readRing,
	measure: (form, traps) => Math.max(0, ...runsOf(form, traps)),
};
