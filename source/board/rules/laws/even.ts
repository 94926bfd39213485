import {InputError} from '../../../text/input-error.js';
import {type Cell, cellAt, pointOf} from '../../grid.js';
import {pick, type Random, sample} from '../../random.js';
import type {Law, Shape} from '../rule.js';
import {bitCount, columnTiles, floorOf, rock, rowTiles} from '../shape.js';
import type {PieceState} from '../words.js';

/** So many traps in each row and column, if the floor allows. A row takes a full column by moving another row's trap. */
function layEach(shape: Shape, each: number, random: Random): Cell[] | undefined {
	const laid = new Set<Cell>();
	const place = (y: number, tried: Set<number>): boolean =>
		sample(random, rowTiles(shape, y)).some(cell => {
			const [x] = pointOf(shape, cell);
			if (shape.tiles[cell] === rock || laid.has(cell) || tried.has(x)) return false;
			tried.add(x);
			const rivals = columnTiles(shape, x).filter(other => laid.has(other));
			const moves = (rival: Cell): boolean => place(pointOf(shape, rival)[1], tried) && laid.delete(rival);
			if (rivals.length === each && !rivals.some(moves)) return false;
			laid.add(cell);
			return true;
		});
	for (let turn = 0; turn < each * shape.height; turn++) if (!place(turn % shape.height, new Set())) return undefined;
	return [...laid];
}

function lineName({all: [first = '', second = '']}: PieceState): string {
	return first[0] === second[0] ? `column ${first[0]}` : second ? `row ${first.slice(1)}` : `the line through ${first}`;
}

export const even: Law = {
	id: 'even',
	part: 'law',
	name: 'Garrison',
	line: 'Each row and column has as many traps.',
	gist: 'Lines hold alike',
	text: 'The room is square, and every row and every column holds the same number of traps: all the traps, divided by the length of a side.',
	density: 0.33,
	clash: other => (other.part === 'extra' && other.showsTotals ? 'every total would be the same' : undefined),
	pieces: shape =>
		[
			...Array.from({length: shape.height}, (_, y) => rowTiles(shape, y)),
			...Array.from({length: shape.width}, (_, x) => columnTiles(shape, x)),
		].map(tiles => tiles.filter(cell => shape.tiles[cell] !== rock)),
	formOf: (shape, _tiles, count) => count / shape.width,
	formIsTotal: true,
	allows: (traps, _tiles, form) => bitCount(traps) === form,
	lay(shape, count, random) {
		if (shape.width !== shape.height) throw new InputError('A room under the rule even must be square.');
		for (let each = Math.max(1, Math.round(count / shape.width)); each > 0; each--) {
			const laid = layEach(shape, each, random);
			if (laid) return laid;
		}
		return [];
	},
	// The corners of a rectangle with traps on one diagonal, which move to the other.
	shift(shape, traps, from, random) {
		const [x, y] = pointOf(shape, from);
		const rectangles = floorOf(shape).flatMap(far => {
			const [farX, farY] = pointOf(shape, far);
			const others = [cellAt(shape, x, farY), cellAt(shape, farX, y)];
			return traps[far] === traps[from] && others.every(cell => traps[cell] !== traps[from])
				? [[from, far, ...others]]
				: [];
		});
		return rectangles.length > 0 ? pick(random, rectangles) : [];
	},
	speech: {
		name: lineName,
		asks: piece => `${lineName(piece)} must hold ${piece.form}`,
		broken: piece => `${lineName(piece)} would not hold ${piece.form}`,
	},
	example: {
		rows: ['**..', '..**', '*..*', '.**.'],
		text: 'Eight traps in a room of side four: every row holds two, and so does every column.',
	},
};
