import {type Cell, cellAt, cellsAround, cellsOf, type Point, pointOf, type Size} from '../grid.js';
import type {Shape} from './rule.js';

export const rock = '#';

/** North, east, south and west. */
export const sides: readonly Point[] = [
	[0, -1],
	[1, 0],
	[0, 1],
	[-1, 0],
];

/** A 2x2 block, from its top left. */
export const block: readonly Point[] = [
	[0, 0],
	[1, 0],
	[0, 1],
	[1, 1],
];

export function rowTiles(size: Size, y: number): Cell[] {
	return Array.from({length: size.width}, (_, x) => cellAt(size, x, y));
}

export function columnTiles(size: Size, x: number): Cell[] {
	return Array.from({length: size.height}, (_, y) => cellAt(size, x, y));
}

export function floorOf(shape: Shape): Cell[] {
	return cellsOf(shape).filter(cell => shape.tiles[cell] !== rock);
}

export function floorAround(shape: Shape, cell: Cell, offsets: readonly Point[]): Cell[] {
	return cellsAround(shape, cell, offsets).filter(other => shape.tiles[other] !== rock);
}

export function isDark(size: Size, cell: Cell): boolean {
	const [x, y] = pointOf(size, cell);
	return (x + y) % 2 === 1;
}

/** Each floor tile, followed by the floor at its sides. */
export function tilesWithSides(shape: Shape): Cell[][] {
	return floorOf(shape).map(cell => [cell, ...floorAround(shape, cell, sides)]);
}

/** Every place at which a pattern of offsets lies wholly on floor. */
export function placesOf(shape: Shape, pattern: readonly Point[]): Cell[][] {
	return floorOf(shape)
		.map(cell => floorAround(shape, cell, pattern))
		.filter(cells => cells.length === pattern.length);
}

export function bitCount(mask: number): number {
	const twos = mask - ((mask >>> 1) & 0x55555555);
	const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
	return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Bit i is set where tile i holds a trap. */
export function maskOf(tiles: readonly Cell[], traps: ArrayLike<number>): number {
	let mask = 0;
	for (let index = 0; index < tiles.length; index++) {
		if (traps[tiles[index] as Cell] === 1) mask |= 1 << index;
	}
	return mask;
}
