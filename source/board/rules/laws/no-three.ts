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
	line: 'No three traps in a line, even a diagonal.',
	density: 0.37,
	pieces: shape =>
		directions.flatMap(([dx, dy]) =>
			placesOf(
				shape,
				[0, 1, 2].map(step => [dx * step, dy * step]),
			),
		),
	allows: traps => traps !== 0b111,
	lay: (shape, count, random) => scatter(noThree, shape, count, random),
};
