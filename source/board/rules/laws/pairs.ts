import type {Law} from '../rule.js';
import {bitCount, tilesWithSides} from '../shape.js';
import {scatter} from './scatter.js';

export const pairs: Law = {
	id: 'pairs',
	part: 'law',
	name: 'Twins',
	line: 'Each trap shares a side with exactly one other.',
	density: 0.33,
	pieces: tilesWithSides,
	allows: traps => (traps & 1) === 0 || bitCount(traps) === 2,
	lay(shape, count, random) {
		const groups = tilesWithSides(shape).flatMap(([cell = 0, ...others]) => others.map(other => [cell, other]));
		return scatter(pairs, shape, count, random, {groups});
	},
};
