import {placeOf} from '../boards.js';
import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {times} from '../words.js';

const factor = numbers.guardians.hydra;

export const hydra: Guardian = {
	id: 'hydra',
	name: 'The Hydra',
	description: `Three heads, three voices. A leap on a new head pays ${times(factor)}.`,
	letter: 'H',
	rules: ['plain'],
	arena: 'heads',
	adjust: {
		leapFactor: ({run: {room}}, sofar, {cell, last}) =>
			last !== undefined && placeOf(room, last)?.index !== placeOf(room, cell)?.index ? sofar * factor : sofar,
	},
};
