import {listed} from '../../../text/phrases.js';
import {cellName} from '../../coordinates.js';
import {areaOf, type Cell, pointOf, type Size} from '../../grid.js';
import {sample} from '../../random.js';
import type {Law, Shape, Traps} from '../rule.js';
import {block, floorOf, placesOf, rock, sides, tilesWithSides} from '../shape.js';
import type {PieceState} from '../words.js';
import {type Fault, linksBy, reachOf, regionsOf} from './regions.js';

const linksIn = linksBy(sides);

/** A piece is a 2x2 block, or else a tile and its sides, where a trap, a safe tile or both need one of their kind. */
const forms = {trapNeedsTrap: 1, safeNeedsSafe: 2, block: 4};
/** A block with traps on one diagonal alone. Each of them leads to the edge, so they would part the two safe tiles. */
const chequered = [0b0110, 0b1001];
/** How often in a hundred a new trap lengthens a spur, where it could begin one at the edge. */
const lengthening = 80;

function isAtEdge(size: Size, cell: Cell): boolean {
	const [x, y] = pointOf(size, cell);
	return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
}

/** Safe tiles that are parted, or a trap that cannot get out, in a room of `count` traps unless that is 0. */
function faultOf(shape: Shape, traps: Traps, count: number): Fault | undefined {
	const links = linksIn(shape);
	const floor: Cell[] = [];
	for (let cell = 0; cell < links.length; cell++) if (shape.tiles[cell] !== rock) floor.push(cell);
	const getsOut = (tiles: readonly Cell[]): boolean => tiles.some(cell => isAtEdge(shape, cell));
	const shut = regionsOf(links, traps, floor, 1).find(({tiles}) => !getsOut(tiles));
	if (shut) {
		const [trap = 0] = shut.tiles;
		return {tiles: [trap, ...shut.walls], words: name => `the trap at ${name(trap)} would be cut off from the edge`};
	}
	const [cave, other] = regionsOf(links, traps, floor, 0);
	const [[first = 0] = [], [stray] = []] = [cave?.tiles, other?.tiles];
	if (cave && stray !== undefined) {
		return {
			tiles: [first, stray, ...cave.walls],
			words: name => `traps would wall ${name(first)} off from ${name(stray)}`,
		};
	}
	if (count === 0) return undefined;
	if (cave && cave.tiles.length < floor.length - count) {
		return {
			tiles: [first, ...cave.walls],
			words: name => `traps would wall ${name(first)} in, with no room for all the safe tiles`,
		};
	}
	const body = floor.filter(cell => traps[cell] === 1);
	const spare = count - body.length;
	for (const trap of spare >= 0 && spare < shape.width / 2 ? body : []) {
		if (isAtEdge(shape, trap)) continue;
		const {tiles, walls} = reachOf(links, traps, trap, spare);
		if (getsOut(tiles)) continue;
		return {tiles: [...body, ...walls], words: name => `too few traps would be left to join ${name(trap)} to the edge`};
	}
	return undefined;
}

const blockName = ({all}: PieceState): string => `the block from ${all[0]} to ${all.at(-1)}`;

export const outside: Law = {
	id: 'outside',
	part: 'law',
	joinsTraps: true,
	name: 'Cavern',
	line: 'One safe cave; traps join the edge.',
	gist: 'Traps reach edge',
	text: 'The safe tiles form one cave, joined by their sides. Every trap lies at the edge of the room, or is joined to it by the sides of other traps. So no 2x2 block has traps on just one diagonal: they would cut the cave in two.',
	density: 0.36,
	pieces: shape => [...tilesWithSides(shape), ...placesOf(shape, block)],
	formOf(shape, [first = 0, ...others], count) {
		if (others.includes(first + shape.width + 1)) return forms.block;
		const isOnlySafeTile = floorOf(shape).length - count === 1;
		return (isAtEdge(shape, first) ? 0 : forms.trapNeedsTrap) | (isOnlySafeTile ? 0 : forms.safeNeedsSafe);
	},
	allows(traps, tiles, form) {
		if (form === forms.block) return !chequered.includes(traps);
		if (traps === 1) return (form & forms.trapNeedsTrap) === 0;
		return traps !== (1 << tiles) - 2 || (form & forms.safeNeedsSafe) === 0;
	},
	breach: (shape, traps, count) => faultOf(shape, traps, count)?.tiles,
	// Thin spurs grow in from the edge, as long as they part no safe tiles.
	lay(shape, count, random) {
		const links = linksIn(shape);
		const floor = floorOf(shape);
		const traps = new Uint8Array(areaOf(shape));
		const caves = (): number => regionsOf(links, traps, floor, 0).length;
		const most = caves();
		const fits = (cell: Cell): boolean => {
			traps[cell] = 1;
			if (caves() > most) traps[cell] = 0;
			return traps[cell] === 1;
		};
		const touches = (cell: Cell): number => (links[cell] as Cell[]).filter(other => traps[other]).length;
		for (let laid = 0; laid < count; laid++) {
			const rim = sample(random, floor).filter(cell => !traps[cell] && (isAtEdge(shape, cell) || touches(cell) > 0));
			const lengthens = random.below(100) < lengthening;
			const best = rim.filter(cell =>
				lengthens ? touches(cell) === 1 && !isAtEdge(shape, cell) : touches(cell) === 0,
			);
			if (![...best, ...rim].some(fits)) break;
		}
		return floor.filter(cell => traps[cell]);
	},
	speech: {
		name: piece => (piece.form === forms.block ? blockName(piece) : `the cavern rule at ${piece.first}`),
		whole: {
			name: 'the shape of the cavern',
			broken: (shape, traps, count) => faultOf(shape, traps, count)?.words(cell => cellName(shape, cell)) ?? '',
		},
		asks(piece) {
			const {first, form, all, traps, hidden} = piece;
			if (form === forms.block) return `traps on just one diagonal of ${blockName(piece)} would cut the cave in two`;
			if (traps.includes(first)) return `the trap at ${first} needs one at its side, to lead to the edge`;
			if (!hidden.includes(first)) return `${first} needs a safe tile at its side, to join the cave`;
			if (hidden.length > 1) return `${first} needs a tile of its own kind at its side`;
			return traps.length === all.length - 1
				? `a safe tile at ${first} would be walled in`
				: `a trap at ${first} would be cut off from the edge`;
		},
		broken({first, form, traps}) {
			if (form === forms.block) return `the traps at ${listed(traps)} would meet at a corner, and cut the cave in two`;
			return traps.includes(first)
				? `the trap at ${first} would be cut off from the edge`
				: `${first} would be walled in`;
		},
	},
	example: {
		rows: ['.*...', '.**.*', '.....', '*..*.'],
		text: 'C2 reaches the edge through B2 and B1. You can walk between any two safe tiles by their sides.',
	},
};
