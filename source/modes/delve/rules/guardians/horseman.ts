import {weightAt} from '../../../../board/field.js';
import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {times} from '../words.js';

const factor = numbers.guardians.horseman;

export const horseman: Guardian = {
	id: 'horseman',
	name: 'The Horseman',
	description: `Clues add a knight's move away. A leap that slays pays ${times(factor)}.`,
	letter: 'K',
	rules: ['knight'],
	arena: 'lair',
	adjust: {leapFactor: ({board}, sofar, {cell}) => (weightAt(board.field, cell) > 0 ? sofar * factor : sofar)},
};
