import {cellsOf} from '../../grid.js';
import {plainVoice} from '../plain.js';
import type {Voice} from '../rule.js';

const meanings = (shown: number): number[] => (shown === 0 ? [1] : [shown - 1, shown + 1]);

export const liar: Voice = {
	...plainVoice,
	id: 'liar',
	name: 'Liars',
	line: 'Every clue is one too high or too low.',
	gist: 'Clues are 1 off',
	text: 'Every clue is wrong by exactly one: a 3 means 2 or 4. No clue goes below 0, so a 0 always means 1.',
	meanings,
	disguise(size, random) {
		const isLow = cellsOf(size).map(() => random.below(2) === 0);
		return truths => truths.map(({cell, measure}) => (isLow[cell] && measure > 0 ? measure - 1 : measure + 1));
	},
	noun: 'liar',
	speech: {...plainVoice.speech, says: shown => `shows ${shown}, so it is ${meanings(shown).join(' or ')}`},
	example: {
		rows: ['1*3', '.*.', '...'],
		text: 'A1 and C1 each touch two traps. One shows 1 and the other 3, and neither could show 2.',
	},
	lesson: {
		rows: ['0*32', '114*', '2*10'],
		open: 'A1 A2 B2 A3',
		steps: [
			{type: 'flag', cell: 'B1', text: 'A1 shows 0, which can only mean 1. It touches one hidden tile: flag B1.'},
			{type: 'flag', cell: 'B3', text: 'A2 shows 1, so it is 0 or 2. It touches the trap at B1, so it is 2. Flag B3.'},
			{type: 'dig', cell: 'C2', text: 'B2 shows 1 too, so it is 2 at most, and it has two traps already. Dig C2.'},
		],
	},
};
