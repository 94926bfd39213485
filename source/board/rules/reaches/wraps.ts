import {cellAt, eightAround, pointOf} from '../../grid.js';
import type {Reach} from '../rule.js';

export const wraps: Reach = {
	id: 'wraps',
	part: 'reach',
	name: 'Endless hall',
	line: 'Opposite edges join.',
	gist: 'Edges join',
	text: 'The left edge joins the right, and the top joins the bottom. So every clue has eight tiles around it, even in a corner.',
	clash: other => (other.part === 'law' ? 'a law needs edges that end' : undefined),
	joinsEdges: true,
	around(size, cell) {
		const {width, height} = size;
		const [x, y] = pointOf(size, cell);
		const cells = eightAround.map(([dx, dy]) => cellAt(size, (x + dx + width) % width, (y + dy + height) % height));
		return [...new Set(cells)].filter(other => other !== cell);
	},
	example: {
		rows: ['2..*', '....', '..*.', '...*'],
		text: 'Across the edges, A1 touches D1 and the far corner, D4. So it shows 2.',
	},
	lesson: {
		rows: ['1122', '12*1', '2*32', '212*'],
		open: 'A1 B1 C1 D1 A2 B2 D2 A4 B4 C4',
		steps: [
			{
				type: 'flag',
				cell: 'D4',
				text: 'A1 shows 1. It also touches column D and row 4, where only D4 is hidden. Flag D4.',
			},
			{
				type: 'flag',
				cell: 'C2',
				text: 'D1 shows 2. Across the top edge it touches D4, and its other trap can only be C2. Flag it.',
			},
			{type: 'dig', cell: 'A3', text: 'D2 shows 1, and has it at C2. Across the right edge it touches A3, so dig A3.'},
		],
	},
};
