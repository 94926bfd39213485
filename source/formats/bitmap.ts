import {type Field, minesOf} from '../board/field.js';
import {areaOf, type Cell, cellsOf, type Size} from '../board/grid.js';

/** A bit a cell, row by row with no padding, high bit first. */
export function bitmapOf(field: Field): Buffer {
	const bitmap = Buffer.alloc(Math.ceil(areaOf(field) / 8));
	for (const mine of minesOf(field)) bitmap[mine >> 3] = bitmap.readUInt8(mine >> 3) | (0x80 >> (mine & 7));
	return bitmap;
}

export function minesInBitmap(size: Size, bitmap: Buffer): Cell[] {
	return cellsOf(size).filter(cell => bitmap.readUInt8(cell >> 3) & (0x80 >> (cell & 7)));
}
