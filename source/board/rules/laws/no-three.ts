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
};
