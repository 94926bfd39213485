import type {Voice} from '../rule.js';
import {amountOf} from '../words.js';
import {readByShade, weightOf} from './chequer.js';

export const balance: Voice = {
	id: 'balance',
	part: 'voice',
	name: 'Scales',
	line: 'Dark and light traps cancel out.',
	gist: 'Shades cancel out',
	text: 'The floor is chequered. A clue shows the difference between its traps on dark tiles and on light ones, and not which has more. A 0 means as many of each, which need not be none.',
	density: 0.26,
	isChequered: true,
	read: readByShade(1, -1),
	measure: (form, traps) => Math.abs(weightOf(form, traps)),
	noun: 'scale',
	speech: {
		says: shown =>
			shown === 0 ? 'is level, with as many dark traps as light' : `tips by ${shown}, to dark or to light`,
		would: amount => (amount === '0' ? 'it would be level' : `it would tip by ${amount}`),
		shares(sums) {
			const leads = (shade: string, sign: number): string[] => {
				const amounts = sums
					.map(sum => sum * sign)
					.filter(sum => sum > 0)
					.sort((a, b) => a - b);
				return amounts.length > 0 ? [`tip to ${shade} by ${amountOf(amounts)}`] : [];
			};
			return [...(sums.includes(0) ? ['are level'] : []), ...leads('dark', 1), ...leads('light', -1)].join(', or ');
		},
	},
	example: {
		rows: ['.**', '*2.', '.*.'],
		text: 'B2 touches three traps on dark tiles and one on a light tile. The difference is 2.',
	},
};
