import {listed} from '../../../text/phrases.js';
import type {Point} from '../../grid.js';
import type {Law} from '../rule.js';
import {placesOf} from '../shape.js';
import {scatter} from './scatter.js';

const directions: readonly Point[] = [
	[1, 0],
	[0, 1],
	[1, 1],
	[-1, 1],
];

export const noThree: Law = {
	id: 'no-three',
	part: 'law',
	name: 'Broken lines',
	line: 'No three traps in a line, or diagonal.',
	gist: 'No three in a line',
	text: 'No three traps stand next to each other in a row, a column or a diagonal.',
	density: 0.33,
	pieces: shape =>
		directions.flatMap(([dx, dy]) =>
			placesOf(
				shape,
				[0, 1, 2].map(step => [dx * step, dy * step]),
			),
		),
	allows: traps => traps !== 0b111,
	lay: (shape, count, random) => scatter(noThree, shape, count, random),
	speech: {
		name: ({all}) => `the line ${all.join('-')}`,
		asks: ({all, traps}) =>
			traps.length === 2
				? `${listed(traps)} are two traps of the line ${all.join('-')}, which cannot hold three`
				: `the line ${all.join('-')} cannot hold three traps`,
		broken: ({all}) => `${listed(all)} would be three traps in a line`,
	},
	example: {
		rows: ['**.*', '*..*', '.**.'],
		text: 'A1 and B1 are traps, so C1 cannot be. A1 and A2 are traps, so A3 cannot be.',
	},
	lesson: {
		rows: ['1*21', '23*1', '*211'],
		open: 'A1 C1 D1 A2 B2 D2',
		steps: [
			{type: 'flag', cell: 'B1', text: 'A1 shows 1, and touches one hidden tile. Flag B1.'},
			{type: 'flag', cell: 'C2', text: 'D1 shows 1, and has only C2 left. Flag C2.'},
			{type: 'dig', cell: 'D3', text: 'B1 and C2 are two traps on a diagonal, and there is never a third. Dig D3.'},
		],
	},
};
