import {listed} from '../../../text/phrases.js';
import type {Law} from '../rule.js';
import {bitCount, tilesWithSides} from '../shape.js';
import {trapsBeside} from '../words.js';
import {scatter} from './scatter.js';

export const pairs: Law = {
	id: 'pairs',
	part: 'law',
	joinsTraps: true,
	name: 'Twins',
	line: 'Traps lie in pairs, side by side.',
	gist: 'Traps lie in pairs',
	text: 'Each trap shares a side with exactly one other, its twin. Two pairs may touch at a corner.',
	density: 0.33,
	pieces: tilesWithSides,
	allows: traps => (traps & 1) === 0 || bitCount(traps) === 2,
	lay(shape, count, random) {
		const groups = tilesWithSides(shape).flatMap(([cell = 0, ...others]) => others.map(other => [cell, other]));
		return scatter(pairs, shape, count, random, {groups});
	},
	speech: {
		name: ({first}) => `the twin rule at ${first}`,
		asks(piece) {
			const {first, traps, hidden} = piece;
			const beside = trapsBeside(piece);
			if (traps.includes(first))
				return beside.length > 0
					? `the trap at ${first} has its twin at ${beside[0]}`
					: `the trap at ${first} needs a twin at its side`;
			if (beside.length > 1) return `a trap at ${first} would have more than one twin, at ${listed(beside)}`;
			return `a trap at ${first} would ${beside.length + hidden.length > 1 ? 'need exactly one twin at its side' : 'have no twin'}`;
		},
		broken(piece) {
			const beside = trapsBeside(piece);
			return `the trap at ${piece.first} would have ${beside.length > 0 ? `more than one twin, at ${listed(beside)}` : 'no twin'}`;
		},
	},
	example: {
		rows: ['**.*', '...*', '.**.'],
		text: 'Three pairs. C3 and D2 touch only at a corner, so each still has just one twin.',
	},
};
