import {sample} from '../../random.js';
import {plainVoice} from '../plain.js';
import type {Voice} from '../rule.js';

const numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export const cipher: Voice = {
	...plainVoice,
	id: 'cipher',
	name: 'Cipher',
	line: 'Each letter stands for its own number, 0 to 8.',
	density: 0.3,
	// An unknown for each letter: the number that it stands for.
	secret: {
		values: numbers.length,
		exclusive: numbers,
		unknowns: () => numbers.length,
		unknownOf: (_cell, shown) => shown,
		means: (_shown, value) => value,
	},
	disguise(_size, random) {
		const letters = sample(random, numbers);
		return truths => truths.map(({measure}) => letters[measure] as number);
	},
	label: shown => 'abcdefghi'.charAt(shown),
};
