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
};
