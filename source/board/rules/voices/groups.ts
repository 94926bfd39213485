import {counted} from '../../../text/phrases.js';
import type {Voice} from '../rule.js';
import {needsRing, readRing, runsOf} from './ring.js';

export const groups: Voice = {
	id: 'groups',
	part: 'voice',
	name: 'Nests',
	line: 'Clues count groups of touching traps.',
	gist: 'Groups of traps',
	text: 'Go once round the tiles that touch a clue: it counts the unbroken runs of traps that you pass, however long. A safe tile, rock or the edge ends a run.',
	density: 0.33,
	clash: needsRing,
	read: readRing,
	measure: (form, traps) => runsOf(form, traps).length,
	speech: {
		says: shown => `shows ${counted(shown, 'run')} of traps`,
		would: amount => `its count of runs would be ${amount}`,
	},
	example: {
		rows: ['**.', '*2.', '..*'],
		text: 'Going round B2, the traps at A2, A1 and B1 are one run, and C3 is another. So it shows 2.',
	},
};
