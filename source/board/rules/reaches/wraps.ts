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
};
