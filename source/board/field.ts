import {areaOf, type Cell, cellsAround, eightAround, type Point, type Size} from './grid.js';

/** What lies under a board, and the rule by which its clues count. */
export type Field = Size & {
	/** A character a cell: "." safe, "*" a mine, "1" to "9" a monster of that level, "#" no floor. */
	readonly tiles: string;
	/** The offsets that a clue counts. Each has its opposite in the list. */
	readonly neighbours: readonly Point[];
	/** Cells that show no number when open, and so start no flood fill. */
	readonly fog?: readonly Cell[];
	/** Whether the total of every row and column is on show. */
	readonly totals?: boolean;
};

const mineCode = 42;
const zeroCode = 48;

export function fieldFromRows(rows: readonly string[], neighbours: readonly Point[] = eightAround): Field {
	return {width: rows[0]?.length ?? 0, height: rows.length, tiles: rows.join(''), neighbours};
}

export function fieldWithMines(size: Size, mines: Iterable<Cell>): Field {
	const tiles = withCharacter('.'.repeat(areaOf(size)), mines, '*');
	return {width: size.width, height: size.height, tiles, neighbours: eightAround};
}

/** Cuts a layer of a character a cell into rows. */
export function rowsOf({width, height}: Size, layer: string): string[] {
	return Array.from({length: height}, (_, y) => layer.slice(y * width, (y + 1) * width));
}

/** A layer as bytes, for a hot loop to change in place. */
export function unpackLayer(layer: string): Uint8Array {
	return new TextEncoder().encode(layer);
}

export function packLayer(bytes: Uint8Array): string {
	return new TextDecoder().decode(bytes);
}

export function withCharacter(layer: string, cells: Iterable<Cell>, character: string): string {
	const bytes = unpackLayer(layer);
	for (const cell of cells) bytes[cell] = character.charCodeAt(0);
	return packLayer(bytes);
}

/** 0 for a safe cell, 1 for a mine, its level for a monster. */
export function weightAt({tiles}: Field, cell: Cell): number {
	const code = tiles.charCodeAt(cell);
	if (code === mineCode) return 1;
	return code > zeroCode ? code - zeroCode : 0;
}

export function isFloor({tiles}: Field, cell: Cell): boolean {
	return tiles[cell] !== '#';
}

export function isFogged({fog}: Field, cell: Cell): boolean {
	return fog?.includes(cell) ?? false;
}

/** The floor that the clue in a cell counts. */
export function neighboursOf(field: Field, cell: Cell): Cell[] {
	return cellsAround(field, cell, field.neighbours).filter(other => isFloor(field, other));
}

/** Every cell with a weight: mines, traps and monsters. */
export function minesOf(field: Field): Cell[] {
	const mines: Cell[] = [];
	for (let cell = 0; cell < field.tiles.length; cell++) {
		if (weightAt(field, cell) > 0) mines.push(cell);
	}
	return mines;
}
