import {cellsOf} from '../../grid.js';
import {plainVoice} from '../plain.js';
import type {Voice} from '../rule.js';

export const liar: Voice = {
	...plainVoice,
	id: 'liar',
	name: 'Liars',
	line: 'Every clue is one too high or too low.',
	meanings: shown => (shown === 0 ? [1] : [shown - 1, shown + 1]),
	disguise(size, random) {
		const isLow = cellsOf(size).map(() => random.below(2) === 0);
		return truths => truths.map(({cell, measure}) => (isLow[cell] && measure > 0 ? measure - 1 : measure + 1));
	},
};
