import type {Pattern} from './pattern.js';

export const full: Pattern = {
	id: 'full',
	name: 'Full number',
	phrase: 'a full number',
	text: 'A number with just as many hidden neighbours as it needs has a mine on each.',
	picture: ['MM-', '-2-'],
	by: 'clue',
};

export const satisfied: Pattern = {
	id: 'satisfied',
	name: 'Satisfied number',
	phrase: 'a satisfied number',
	text: 'Once a number has all its mines, its other neighbours are safe.',
	picture: ['FSS', '-1-'],
	by: 'clue',
};

export const chain: Pattern = {
	id: 'chain',
	name: 'Chain',
	phrase: 'a chain',
	text: 'Start where a few cells must hold one mine, and carry that from number to number until one is settled.',
	picture: ['-.-.S', '1.2.1'],
	by: 'chain',
};

export const counting: Pattern = {
	id: 'counting',
	name: 'Counting the mines',
	phrase: 'counting the mines',
	text: 'Near the end, compare the mines left with what the numbers need. If they need them all, the rest is safe.',
	picture: ['-.S', '1.S'],
	by: 'count',
};
