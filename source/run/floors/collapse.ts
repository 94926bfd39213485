import {type Cell, cellsOf} from '../../board/grid.js';
import {pick, type Random} from '../../board/random.js';
import {type DoorPattern, patternCount, sidesOf} from '../sides.js';
import type {Tree} from './tree.js';
import {freshWave, type Placed, patternsAt, patternsWhere, propagate, restrict, type Wave} from './wave.js';

type Tile = {readonly kind: number; readonly pattern: DoorPattern; readonly weight: number};

/** A wall is this many times as likely as a door that the floor does not need. */
const wallOdds = 4;

function everyTile({kinds}: Wave): Tile[] {
	return kinds.flatMap(({weight}, kind) =>
		Array.from({length: patternCount}, (_, pattern) => {
			const walls = sidesOf(~pattern).length;
			return {kind, pattern, weight: weight * wallOdds ** walls};
		}),
	);
}

function totalWeight(tiles: readonly Tile[]): number {
	return tiles.reduce((sum, {weight}) => sum + weight, 0);
}

/** Shannon entropy, rounded so that the last bit of a logarithm cannot change a floor. */
function entropyOf(tiles: readonly Tile[]): number {
	const total = totalWeight(tiles);
	const spread = tiles.reduce((sum, {weight}) => sum + weight * Math.log(weight), 0);
	return Math.round((Math.log(total) - spread / total) * 1e6);
}

function leastOf(entropies: ReadonlyMap<Cell, number>, random: Random): Cell {
	let least = Number.POSITIVE_INFINITY;
	let tied: Cell[] = [];
	entropies.forEach((entropy, cell) => {
		if (entropy < least) [least, tied] = [entropy, [cell]];
		else if (entropy === least) tied.push(cell);
	});
	return pick(random, tied);
}

function observe(tiles: readonly Tile[], random: Random): Tile {
	let lot = random.below(totalWeight(tiles));
	return tiles.find(({weight}) => {
		lot -= weight;
		return lot < 0;
	}) as Tile;
}

/**
 * Gives each room of a tree a kind that it may be, and at least the tree's doors. It observes the cell of least entropy
 * and propagates, until each room has one tile. Nothing comes of a contradiction.
 */
export function collapse<Kind extends Placed>(
	kinds: readonly Kind[],
	{width, height, doors, depths}: Tree,
	mayBe: (room: Cell, kind: Kind) => boolean,
	random: Random,
): {kinds: (Kind | undefined)[]; doors: string} | undefined {
	const wave = freshWave(kinds, {width, height}, cell => depths.has(cell));
	for (const [cell, needed] of doors.entries()) {
		const patterns = patternsWhere(pattern => (pattern & needed) === needed);
		if (depths.has(cell)) restrict(wave, cell, kind => mayBe(cell, kind), patterns);
	}
	const tiles = everyTile(wave);
	const tilesAt = (cell: Cell): Tile[] => tiles.filter(tile => patternsAt(wave, cell, tile.kind) & (1 << tile.pattern));
	const observed = new Map<Cell, Tile>();
	const entropies = new Map<Cell, number>();
	do {
		for (const cell of new Set(propagate(wave))) {
			const left = tilesAt(cell);
			if (left.length === 0) return undefined;
			if (!observed.has(cell)) entropies.set(cell, entropyOf(left));
		}
		const cell = leastOf(entropies, random);
		const tile = observe(tilesAt(cell), random);
		entropies.delete(cell);
		observed.set(cell, tile);
		restrict(wave, cell, kind => kind === wave.kinds[tile.kind], 1 << tile.pattern);
	} while (entropies.size > 0);
	const laid = cellsOf(wave).map(cell => observed.get(cell));
	return {
		kinds: laid.map(tile => tile && kinds[tile.kind]),
		doors: laid.map(tile => (tile?.pattern ?? 0).toString(patternCount)).join(''),
	};
}
