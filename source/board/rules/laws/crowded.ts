import type {Point} from '../../grid.js';
import type {Law} from '../rule.js';
import {placesOf} from '../shape.js';
import {scatter} from './scatter.js';

const block: readonly Point[] = [
	[0, 0],
	[1, 0],
	[0, 1],
	[1, 1],
];

export const crowded: Law = {
	id: 'crowded',
	part: 'law',
	name: 'Swarm',
	line: 'Every 2x2 block of floor holds a trap.',
	density: 0.4,
	pieces: shape => placesOf(shape, block),
	allows: traps => traps !== 0,
	lay: (shape, count, random) => scatter(crowded, shape, count, random, {isThinning: true}),
};
