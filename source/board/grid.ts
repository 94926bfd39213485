/** A place on a grid, counted row by row from the top left. */
export type Cell = number;
export type Point = readonly [x: number, y: number];
export type Size = {readonly width: number; readonly height: number};

export const largestSide = 255;

export const eightAround: readonly Point[] = [
	[-1, -1],
	[0, -1],
	[1, -1],
	[-1, 0],
	[1, 0],
	[-1, 1],
	[0, 1],
	[1, 1],
];

export function areaOf({width, height}: Size): number {
	return width * height;
}

export function contains({width, height}: Size, x: number, y: number): boolean {
	return x >= 0 && y >= 0 && x < width && y < height;
}

export function cellAt({width}: Size, x: number, y: number): Cell {
	return y * width + x;
}

export function pointOf({width}: Size, cell: Cell): Point {
	return [cell % width, Math.floor(cell / width)];
}

export function centreOf(size: Size): Cell {
	return cellAt(size, Math.floor(size.width / 2), Math.floor(size.height / 2));
}

export function cellsOf(size: Size): Cell[] {
	const cells = new Array<Cell>(areaOf(size));
	for (let cell = 0; cell < cells.length; cell++) cells[cell] = cell;
	return cells;
}

/** The cells at these offsets from one cell, less those that are off the grid. */
export function cellsAround(size: Size, cell: Cell, offsets: readonly Point[]): Cell[] {
	const {width} = size;
	const x = cell % width;
	const y = (cell - x) / width;
	const cells: Cell[] = [];
	for (const offset of offsets) {
		if (contains(size, x + offset[0], y + offset[1])) cells.push(cell + offset[1] * width + offset[0]);
	}
	return cells;
}

export function distanceBetween(size: Size, from: Cell, to: Cell): number {
	const [fromX, fromY] = pointOf(size, from);
	const [toX, toY] = pointOf(size, to);
	return Math.hypot(fromX - toX, fromY - toY);
}

export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
}
