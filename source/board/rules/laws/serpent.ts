import {listed} from '../../../text/phrases.js';
import {cellName} from '../../coordinates.js';
import type {Cell} from '../../grid.js';
import {pick, type Random, sample} from '../../random.js';
import type {Law, Shape, Traps} from '../rule.js';
import {bitCount, floorOf, isDark, sides, tilesWithSides} from '../shape.js';
import {trapsBeside} from '../words.js';
import {type Links, linksBy, type Region, regionOf, regionsOf} from './regions.js';

/** `traps` are those at fault, and `walls` the safe tiles that hem them in. */
type Fault = {
	readonly kind: 'none' | 'ends' | 'cramped' | 'split' | 'odd' | 'far' | 'loop';
	readonly traps: Cell[];
	readonly walls: Cell[];
};

const stepsPerWalk = 300;
const walks = 8;

const sidesIn = linksBy(sides);

/** The fewest more traps that could join all the strands: at least the gaps of their shortest spanning tree. */
function gapsBetween(beside: Links, traps: Traps, body: readonly Cell[]): number {
	const unreached = 127;
	const gaps = new Array<number>(beside.length).fill(unreached);
	const isJoined = new Array<number>(beside.length).fill(0);
	let sum = 0;
	for (let nearest = body[0]; nearest !== undefined; ) {
		if (gaps[nearest] !== unreached) sum += gaps[nearest] as number;
		gaps[nearest] = 0;
		const pending = [nearest];
		for (const cell of pending) {
			if (traps[cell] === 1 && gaps[cell] === 0) isJoined[cell] = 1;
			for (const other of beside[cell] as Cell[]) {
				const gap = (gaps[cell] as number) + (traps[other] === 1 ? 0 : 1);
				if (traps[other] === 0 || gap >= (gaps[other] as number)) continue;
				gaps[other] = gap;
				if (gap === 0 || traps[other] !== 1) pending.push(other);
			}
		}
		nearest = undefined;
		for (const cell of body) {
			if (!isJoined[cell] && (gaps[cell] as number) < (gaps[nearest ?? -1] ?? unreached)) nearest = cell;
		}
	}
	return sum;
}

/** A third end, a loop, a trap that the rest cannot reach, or a length that cannot be `count`, unless that is 0. */
function faultOf(shape: Shape, traps: Traps, count: number): Fault | undefined {
	const beside = sidesIn(shape);
	const body: Cell[] = [];
	const ends: Cell[] = [];
	let tips = 0;
	for (let cell = 0; cell < beside.length; cell++) {
		if (traps[cell] !== 1) continue;
		let ways = 0;
		let joins = 0;
		const others = beside[cell] as Cell[];
		for (let at = 0; at < others.length; at++) {
			const value = traps[others[at] as Cell];
			if (value !== 0) ways++;
			if (value === 1) joins++;
		}
		body.push(cell);
		tips += 2 - joins;
		if (ways < 2) ends.push(cell);
	}
	const wallsOf = (cell: Cell): Cell[] => (beside[cell] as Cell[]).filter(other => traps[other] === 0);
	if (ends.length > 2) return {kind: 'ends', traps: ends.slice(0, 3), walls: ends.slice(0, 3).flatMap(wallsOf)};
	const [first] = body;
	if (first === undefined) {
		const floor = floorOf(shape);
		return floor.every(cell => traps[cell] === 0) ? {kind: 'none', traps: [], walls: floor} : undefined;
	}

	const {tiles: room, walls} = regionOf(beside, traps, first, 0);
	if (room.length < count) return {kind: 'cramped', traps: [first], walls};
	let reached = 0;
	for (const cell of room) if (traps[cell] === 1) reached++;
	if (reached < body.length) {
		const [one, other] = regionsOf(beside, traps, body, 1) as [Region, Region];
		return {kind: 'split', traps: [one.tiles[0] as Cell, other.tiles[0] as Cell], walls: one.walls};
	}
	// Dark and light tiles alternate along the path, so its ends are alike just where its length is odd.
	if (count > 0 && ends.length === 2 && ends.filter(cell => isDark(shape, cell)).length % 2 === count % 2) {
		return {kind: 'odd', traps: ends, walls: ends.flatMap(wallsOf)};
	}
	// One strand has two tips, and no gap.
	const gaps = count > 0 && tips > 2 ? gapsBetween(beside, traps, body) : 0;
	if (count > 0 && body.length + gaps > count) return {kind: 'far', traps: body, walls};
	// A loop beside another strand is shut off from it, once the pieces hold.
	return tips > 0 ? undefined : {kind: 'loop', traps: body, walls: []};
}

function faultWords(shape: Shape, traps: Traps, count: number): string {
	const fault = faultOf(shape, traps, count);
	const names = fault?.traps.map(cell => cellName(shape, cell)) ?? [];
	return {
		none: 'there would be no serpent',
		ends: `the serpent would have three ends, at ${listed(names)}`,
		cramped: `the serpent would be shut in around ${names[0]}, with no room for its ${count} traps`,
		split: `the serpent could not get from ${names[0]} to ${names[1]}`,
		odd: `the serpent would end at ${listed(names)}, and no path between those is ${count} tiles long`,
		far: `the serpent would need more than its ${count} traps to join up`,
		loop: `the serpent would close a loop through ${names[0]}`,
	}[fault?.kind ?? 'loop'];
}

/** The longest path that a short random walk finds, backing out of dead ends. */
function walk(shape: Shape, count: number, random: Random): Cell[] {
	const beside = sidesIn(shape);
	let best: Cell[] = [];
	let steps = stepsPerWalk;
	const extend = (path: Cell[], head: Cell): void => {
		if (path.length > best.length) best = path;
		for (const next of sample(random, beside[head] as Cell[])) {
			if (best.length >= count || steps-- <= 0) return;
			const touches = path.includes(next) || beside[next]?.some(cell => cell !== head && path.includes(cell));
			if (!touches) extend([...path, next], next);
		}
	};
	const start = pick(random, floorOf(shape));
	extend([start], start);
	return best;
}

export const serpent: Law = {
	id: 'serpent',
	part: 'law',
	joinsTraps: true,
	name: 'Serpent',
	line: 'The traps form one unbranched path.',
	gist: 'Traps form a path',
	text: 'The traps form one path with two ends, joined by their sides. It never branches, and never lies side by side with itself, though it may touch itself at a corner.',
	density: 0.34,
	pieces: tilesWithSides,
	allows: traps => (traps & 1) === 0 || bitCount(traps) === 2 || bitCount(traps) === 3,
	breach(shape, traps, count) {
		const fault = faultOf(shape, traps, count);
		return fault && [...fault.traps, ...fault.walls];
	},
	lay(shape, count, random) {
		let best: Cell[] = [];
		for (let tries = 0; tries < walks && best.length < Math.max(2, count); tries++) {
			const path = walk(shape, Math.max(2, count), random);
			if (path.length > best.length) best = path;
		}
		return best;
	},
	speech: {
		name: ({first}) => `the serpent rule at ${first}`,
		whole: {name: "the serpent's path", broken: faultWords},
		asks(piece) {
			const {first, traps, hidden} = piece;
			const beside = trapsBeside(piece);
			if (traps.includes(first)) {
				if (beside.length === 2) return `the serpent passes ${first} from ${beside.join(' to ')}, and cannot branch`;
				return `the serpent ${beside.length === 0 ? 'must go on from' : 'cannot branch at'} ${first}`;
			}
			if (beside.length > 2) return `a trap at ${first} would branch the serpent, to ${listed(beside)}`;
			return `a trap at ${first} would ${beside.length + hidden.length > 1 ? 'need one or two more at its sides' : 'be cut off from the serpent'}`;
		},
		broken: piece =>
			trapsBeside(piece).length > 0
				? `the serpent would branch at ${piece.first}`
				: `the trap at ${piece.first} would be cut off from the serpent`,
	},
	example: {
		rows: ['***.*', '*.*.*', '..***'],
		text: 'One serpent, from A2 to E1. Each end has one trap at its side, and every other part has two.',
	},
};
