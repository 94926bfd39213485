import {cellName} from '../../coordinates.js';
import {areaOf, type Cell, eightAround} from '../../grid.js';
import {pick} from '../../random.js';
import type {Law, Shape, Traps} from '../rule.js';
import {floorOf} from '../shape.js';
import {type Fault, linksBy, reachOf, regionsOf} from './regions.js';

const linksIn = linksBy(eightAround);
/** The form of every piece in a room of one trap, which needs no other. */
const alone = 1;

/** Traps that cannot meet, or cannot be `count` in all, unless that is 0. */
function faultOf(shape: Shape, traps: Traps, count: number): Fault | undefined {
	const links = linksIn(shape);
	const body: Cell[] = [];
	for (let cell = 0; cell < links.length; cell++) if (traps[cell] === 1) body.push(cell);
	const [region, other] = regionsOf(links, traps, body, 1);
	if (!region) return undefined;
	const [first = 0] = region.tiles;
	if (other) {
		const [stray = 0] = other.tiles;
		return {
			tiles: [first, stray, ...region.walls],
			words: name => `the trap at ${name(first)} would be cut off from the one at ${name(stray)}`,
		};
	}
	if (region.tiles.length < count) {
		return {
			tiles: [first, ...region.walls],
			words: name => `the trap at ${name(first)} would be shut in, with no room to join all ${count}`,
		};
	}
	const spare = count - body.length;
	if (spare < 0 || spare >= region.tiles.length - body.length) return undefined;
	const {tiles, walls} = reachOf(links, traps, first, spare);
	const far = body.find(cell => !tiles.includes(cell));
	if (far === undefined) return undefined;
	return {
		tiles: [...body, ...walls],
		words: name => `too few traps would be left to join ${name(first)} to ${name(far)}`,
	};
}

export const joined: Law = {
	id: 'joined',
	part: 'law',
	name: 'Web',
	line: 'All traps join up, by side or corner.',
	gist: 'All traps join up',
	text: 'The traps form one piece: from any of them you can walk to any other on traps alone. Corners join as sides do, and the piece may branch and loop.',
	density: 0.3,
	pieces: shape => floorOf(shape).map(cell => [cell, ...(linksIn(shape)[cell] as Cell[])]),
	formOf: (_shape, _tiles, count) => (count === 1 ? alone : 0),
	allows: (traps, _tiles, form) => traps !== 1 || form === alone,
	breach: (shape, traps, count) => faultOf(shape, traps, count)?.tiles,
	// It grows where it touches itself least, since the law says most of thin strands.
	lay(shape, count, random) {
		const links = linksIn(shape);
		const floor = floorOf(shape);
		const touches = new Uint8Array(areaOf(shape));
		const laid: Cell[] = [];
		for (let next = floor; next.length > 0 && laid.length < count; ) {
			const cell = pick(random, next);
			laid.push(cell);
			for (const other of links[cell] as Cell[]) touches[other] = (touches[other] as number) + 1;
			const rim = floor.filter(other => touches[other] !== 0 && !laid.includes(other));
			const least = Math.min(...rim.map(other => touches[other] as number));
			next = rim.filter(other => touches[other] === least);
		}
		return laid;
	},
	speech: {
		name: ({first}) => `the web at ${first}`,
		whole: {
			name: 'the whole web',
			broken: (shape, traps, count) => faultOf(shape, traps, count)?.words(cell => cellName(shape, cell)) ?? '',
		},
		asks({first, traps, hidden}) {
			if (traps.includes(first)) return `the trap at ${first} must touch another`;
			return `a trap at ${first} would ${hidden.length > 1 ? 'have to touch another' : 'touch no other'}`;
		},
		broken: ({first}) => `the trap at ${first} would touch no other`,
	},
	example: {
		rows: ['*..**', '.**..', '.*.*.'],
		text: 'One web: A1 joins B2 by a corner, as D1 and D3 join C2.',
	},
};
