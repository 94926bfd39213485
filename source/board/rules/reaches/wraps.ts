import {cellAt, eightAround, pointOf} from '../../grid.js';
import type {Reach} from '../rule.js';

export const wraps: Reach = {
	id: 'wraps',
	part: 'reach',
	name: 'Endless hall',
	line: 'Opposite edges join.',
	excludes: {part: 'law', because: 'a law needs edges that end'},
	joinsEdges: true,
	around(size, cell) {
		const {width, height} = size;
		const [x, y] = pointOf(size, cell);
		const cells = eightAround.map(([dx, dy]) => cellAt(size, (x + dx + width) % width, (y + dy + height) % height));
		return [...new Set(cells)].filter(other => other !== cell);
	},
};
