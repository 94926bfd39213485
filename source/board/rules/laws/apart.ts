import type {Law} from '../rule.js';
import {tilesWithSides} from '../shape.js';
import {scatter} from './scatter.js';

export const apart: Law = {
	id: 'apart',
	part: 'law',
	name: 'Hermits',
	line: 'No two traps share a side.',
	density: 0.29,
	pieces: tilesWithSides,
	allows: traps => (traps & 1) === 0 || traps === 1,
	lay: (shape, count, random) => scatter(apart, shape, count, random),
};
