import type {Law} from '../rule.js';
import {tilesWithSides} from '../shape.js';
import {trapsBeside} from '../words.js';
import {scatter} from './scatter.js';

export const apart: Law = {
	id: 'apart',
	part: 'law',
	name: 'Hermits',
	line: 'No two traps share a side.',
	gist: 'No shared sides',
	text: 'No two traps share a side. They may touch at a corner.',
	density: 0.29,
	pieces: tilesWithSides,
	allows: traps => (traps & 1) === 0 || traps === 1,
	lay: (shape, count, random) => scatter(apart, shape, count, random),
	speech: {
		name: ({first}) => `the hermit rule at ${first}`,
		asks: ({first, traps: [trap]}) =>
			trap ? `no trap may share a side with the one at ${trap}` : `a trap at ${first} would have none at its sides`,
		broken: piece => `the traps at ${piece.first} and ${trapsBeside(piece)[0]} would share a side`,
	},
	example: {
		rows: ['*.*.', '.*..', '...*'],
		text: 'B2 touches A1 and C1 only at its corners. The four tiles at its sides must be safe.',
	},
};
