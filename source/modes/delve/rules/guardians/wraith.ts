import type {Guardian} from '../model/pieces.js';
import {numbers} from '../numbers.js';
import {times} from '../words.js';

const {leaps, factor} = numbers.guardians.wraith;

export const wraith: Guardian = {
	id: 'wraith',
	name: 'The Wraith',
	description: `It eats the first ${leaps} leaps of a streak; the rest pay ${times(factor)}.`,
	letter: 'W',
	rules: ['wraps', 'fog'],
	arena: 'open',
	adjust: {leapFactor: (_, sofar, {streak}) => (streak < leaps ? 0 : sofar * factor)},
};
