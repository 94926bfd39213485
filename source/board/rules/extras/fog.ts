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
	lesson: {
		rows: ['1*21', '112*', '0011'],
		open: 'A1 A2 B2 C2 A3 B3 C3 D3',
		fog: 'A2 C1',
		steps: [
			{
				type: 'flag',
				cell: 'B1',
				text: 'A2 is fogged: safe, but silent. A1 shows 1, and touches one hidden tile. Flag B1.',
			},
			{type: 'dig', cell: 'C1', text: 'B2 shows 1, and has its trap. Dig C1.'},
			{
				type: 'flag',
				cell: 'D2',
				text: 'C1 is fogged too, so look elsewhere. C3 shows 1, and has only D2 left. Flag D2.',
			},
		],
	},
};
