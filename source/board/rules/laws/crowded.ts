import type {Law} from '../rule.js';
import {block, placesOf} from '../shape.js';
import type {PieceState} from '../words.js';
import {scatter} from './scatter.js';

const blockName = ({all}: PieceState): string => `the block from ${all[0]} to ${all.at(-1)}`;

export const crowded: Law = {
	id: 'crowded',
	part: 'law',
	name: 'Swarm',
	line: 'Every 2x2 block of floor holds a trap.',
	gist: 'A trap in each 2x2',
	text: 'Every 2x2 block of floor holds at least one trap. A block with rock in it need not.',
	density: 0.35,
	pieces: shape => placesOf(shape, block),
	allows: traps => traps !== 0,
	lay: (shape, count, random) => scatter(crowded, shape, count, random, {isThinning: true}),
	speech: {
		name: blockName,
		asks: piece => `${blockName(piece)} needs a trap`,
		broken: piece => `${blockName(piece)} would hold no trap`,
	},
	example: {
		rows: ['.*..', '...*', '*.*.'],
		text: 'Wherever you lay a 2x2 square, it covers a trap. One trap can serve several blocks.',
	},
};
