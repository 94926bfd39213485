import {listed} from '../../../text/phrases.js';
import {sample} from '../../random.js';
import {plainVoice} from '../plain.js';
import type {Voice} from '../rule.js';
import {amountOf} from '../words.js';

const numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const label = (shown: number): string => 'abcdefghi'.charAt(shown);
// Bare, the letters a and i would read as words.
const spoken = (shown: number): string => `'${label(shown)}'`;

export const cipher: Voice = {
	...plainVoice,
	id: 'cipher',
	name: 'Cipher',
	line: 'Letters stand for the numbers 0 to 8.',
	gist: 'Letters are 0 to 8',
	text: 'Clues show letters. Each letter stands for one number from 0 to 8 throughout the room, and no two letters for the same. The key is different in every room.',
	density: 0.3,
	// An unknown for each letter: the number that it stands for.
	secret: {
		values: numbers.length,
		exclusive: numbers,
		unknowns: () => numbers.length,
		unknownOf: (_cell, shown) => shown,
		means: (_shown, value) => value,
		aid: 'key',
		states: (_size, letter, values) => `${spoken(letter)} is ${amountOf(values)}`,
		statesOneOf: (_size, letters, value) => `${listed(letters.map(spoken), 'or')} is ${value}, and no other letter is`,
		exclusion: 'no two letters are alike',
	},
	disguise(_size, random) {
		const letters = sample(random, numbers);
		return truths => truths.map(({measure}) => letters[measure] as number);
	},
	label,
	speech: {
		...plainVoice.speech,
		says: (shown, values) =>
			`shows ${spoken(shown)}${values.length < numbers.length ? `, which is ${amountOf(values)}` : ''}`,
	},
	example: {
		rows: ['f*b', 'fb*'],
		text: 'Each f touches one trap, and each b touches two. So in this room f is 1, and b is 2.',
	},
};
