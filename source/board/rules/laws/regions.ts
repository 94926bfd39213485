import {type Cell, cellsOf, type Point} from '../../grid.js';
import type {Shape, Traps} from '../rule.js';
import {floorAround} from '../shape.js';

// For the laws that speak of what is joined to what.

/** For each tile, the floor that it is joined to. */
export type Links = readonly (readonly Cell[])[];

/** Remembers its answers, since a search asks for a breach thousands of times in one shape. */
export function linksBy(offsets: readonly Point[]): (shape: Shape) => Links {
	const known = new WeakMap<Shape, Links>();
	return shape => {
		const links = known.get(shape) ?? cellsOf(shape).map(cell => floorAround(shape, cell, offsets));
		known.set(shape, links);
		return links;
	};
}

/** The tiles that one tile reaches, itself first, and the tiles that stop it. */
export type Region = {readonly tiles: Cell[]; readonly walls: Cell[]};

// A search asks for thousands of regions, so they share one set of marks: a tile is seen if it has the latest.
const marks: number[] = [];
let latest = 0;

function newMark(links: Links): number {
	while (marks.length < links.length) marks.push(0);
	return ++latest;
}

/** Tiles of the value `wall` stop it. */
export function regionOf(links: Links, traps: Traps, from: Cell, wall: number): Region {
	const mark = newMark(links);
	const tiles = [from];
	const walls: Cell[] = [];
	marks[from] = mark;
	for (let at = 0; at < tiles.length; at++) {
		const others = links[tiles[at] as Cell] as Cell[];
		for (let index = 0; index < others.length; index++) {
			const other = others[index] as Cell;
			if (marks[other] === mark) continue;
			marks[other] = mark;
			if (traps[other] === wall) walls.push(other);
			else tiles.push(other);
		}
	}
	return {tiles, walls};
}

/** The regions in which the tiles of one value may yet join up. The one with the fewest walls, the shortest to tell of, is first. */
export function regionsOf(links: Links, traps: Traps, floor: readonly Cell[], value: number): Region[] {
	const before = newMark(links);
	const regions: Region[] = [];
	for (let at = 0; at < floor.length; at++) {
		const cell = floor[at] as Cell;
		if (traps[cell] === value && (marks[cell] as number) < before)
			regions.push(regionOf(links, traps, cell, 1 - value));
	}
	if (regions.length > 1) regions.sort((a, b) => a.walls.length - b.walls.length || a.tiles.length - b.tiles.length);
	return regions;
}

/** The tiles that traps could reach from some, with no more than `spare` new ones on the way; and the safe tiles at their sides. */
export function reachOf(links: Links, traps: Traps, from: Cell, spare: number): Region {
	const mark = newMark(links);
	const tiles: Cell[] = [];
	const walls: Cell[] = [];
	marks[from] = mark;
	for (let wave = [from], left = spare; wave.length > 0 && left >= 0; left--) {
		const next: Cell[] = [];
		for (const cell of wave) {
			tiles.push(cell);
			for (const other of links[cell] as Cell[]) {
				if (marks[other] !== mark) (traps[other] === 1 ? wave : traps[other] === 0 ? walls : next).push(other);
				marks[other] = mark;
			}
		}
		wave = next;
	}
	return {tiles, walls};
}

/** Decided tiles that together break a law, and the words for how. */
export type Fault = {readonly tiles: Cell[]; readonly words: (nameOf: (cell: Cell) => string) => string};
