import type {Voice} from '../rule.js';
import {needsRing, readRing, runsOf} from './ring.js';

export const groups: Voice = {
	id: 'groups',
	part: 'voice',
	name: 'Nests',
	line: 'Clues count the runs of traps round them.',
	excludes: needsRing,
	read: readRing,
	measure: (form, traps) => runsOf(form, traps).length,
};
