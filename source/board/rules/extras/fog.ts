import type {Extra} from '../rule.js';

export const fog: Extra = {
	id: 'fog',
	part: 'extra',
	name: 'Fog',
	line: 'Some clues show no number.',
	gist: 'Fog hides clues',
	text: 'Some safe tiles are fogged, and show no number when they are opened. The room can be solved without them.',
	fogShare: 0.25,
	example: {
		rows: ['1*~', '~11'],
		text: 'C1 and A2 are open and safe, but fog hides their numbers. The other clues find the trap.',
	},
};
