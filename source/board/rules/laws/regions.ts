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
type Region = {readonly tiles: Cell[]; readonly walls: Cell[]};

export function regionOf(links: Links, traps: Traps, from: Cell, passes: (value: number) => boolean): Region {
	const seen = new Uint8Array(links.length);
	const tiles = [from];
	const walls: Cell[] = [];
	seen[from] = 1;
	for (const cell of tiles) {
		for (const other of links[cell] as Cell[]) {
			if (!seen[other]) (passes(traps[other] as number) ? tiles : walls).push(other);
			seen[other] = 1;
		}
	}
	return {tiles, walls};
}

/** The regions in which the tiles of one value may yet join up. The one with the fewest walls, the shortest to tell of, is first. */
export function regionsOf(links: Links, traps: Traps, floor: readonly Cell[], value: number): Region[] {
	const isTaken = new Uint8Array(links.length);
	const regions: Region[] = [];
	for (const cell of floor) {
		if (traps[cell] !== value || isTaken[cell]) continue;
		const region = regionOf(links, traps, cell, other => other !== 1 - value);
		for (const tile of region.tiles) isTaken[tile] = 1;
		regions.push(region);
	}
	return regions.sort((a, b) => a.walls.length - b.walls.length || a.tiles.length - b.tiles.length);
}

/** The tiles that traps could reach from some, with no more than `spare` new ones on the way; and the safe tiles at their sides. */
export function reachOf(links: Links, traps: Traps, from: Cell, spare: number): Region {
	const seen = new Uint8Array(links.length);
	const tiles: Cell[] = [];
	const walls: Cell[] = [];
	seen[from] = 1;
	for (let wave = [from], left = spare; wave.length > 0 && left >= 0; left--) {
		const next: Cell[] = [];
		for (const cell of wave) {
			tiles.push(cell);
			for (const other of links[cell] as Cell[]) {
				if (!seen[other]) (traps[other] === 1 ? wave : traps[other] === 0 ? walls : next).push(other);
				seen[other] = 1;
			}
		}
		wave = next;
	}
	return {tiles, walls};
}

/** Decided tiles that together break a law, and the words for how. */
export type Fault = {readonly tiles: Cell[]; readonly words: (nameOf: (cell: Cell) => string) => string};
