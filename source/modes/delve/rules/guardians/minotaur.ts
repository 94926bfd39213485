import {pointOf} from '../../../../board/grid.js';
import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {times} from '../words.js';

const factor = numbers.guardians.minotaur;

export const minotaur: Guardian = {
	id: 'minotaur',
	name: 'The Minotaur',
	description: `A leap in the row or column of the last pays ${times(factor)}.`,
	letter: 'T',
	rules: ['cross'],
	arena: 'maze',
	adjust: {
		leapFactor({board: {field}}, sofar, {cell, last}) {
			const isInLine =
				last !== undefined && pointOf(field, cell).some((place, axis) => place === pointOf(field, last)[axis]);
			return isInLine ? sofar * factor : sofar;
		},
	},
};
