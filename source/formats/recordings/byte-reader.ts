import {type Field, fieldWithMines} from '../../board/field.js';
import {areaOf, type Cell, cellAt, contains, largestSide, type Size} from '../../board/grid.js';
import type {Layout} from '../../board/lay.js';
import {presetLayout, presetNames} from '../../game/setup.js';
import {type InputError, PlacedError} from '../../text/input-error.js';

/** The presets of the programs that make recordings. */
export const classicLevels: readonly Layout[] = presetNames.map(name => presetLayout(name, true));

/** Walks a binary recording. Nothing is copied or allotted by a count in the file: it is read until the bytes run out. */
export class ByteReader {
	offset = 0;
	/** What is being read, for the sentence about a cut. */
	part = 'header';
	readonly bytes: Buffer;
	readonly #title: string;

	constructor(bytes: Uint8Array, format: string) {
		this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
		this.#title = `the ${format} recording`;
	}

	/** About the byte at an offset, by default the last one read. People count bytes from 1. */
	fault(cause: string, offset = this.offset - 1): InputError {
		return new PlacedError(`Byte ${offset + 1}: ${this.#title} ${cause}.`);
	}

	cutOff(): InputError {
		return this.fault(`is cut off in its ${this.part}`, this.bytes.length - 1);
	}

	/** Returns the offset that it leaves. */
	skip(count: number): number {
		if (this.offset + count > this.bytes.length) throw this.cutOff();
		this.offset += count;
		return this.offset - count;
	}

	take(count: number): Buffer {
		return this.bytes.subarray(this.skip(count), this.offset);
	}

	/** High byte first. */
	unsigned(length = 1): number {
		return this.bytes.readUIntBE(this.skip(length), length);
	}

	signed(length: number): number {
		return this.bytes.readIntBE(this.skip(length), length);
	}

	/** Bytes that are led by their count. */
	counted(countLength = 1): Buffer {
		return this.take(this.unsigned(countLength));
	}

	/** Bytes that are ended by a 0. */
	ended(): Buffer {
		const end = this.bytes.indexOf(0, this.offset);
		if (end < 0) throw this.cutOff();
		return this.take(end + 1 - this.offset).subarray(0, -1);
	}

	checkLayout(layout: Layout): Layout {
		const {width, height, mines} = layout;
		if (areaOf(layout) === 0 || Math.max(width, height) > largestSide)
			throw this.fault(`has a ${width}x${height} board, but sides must be from 1 to ${largestSide}`);
		if (mines > areaOf(layout)) throw this.fault(`has ${mines} mines on a ${width}x${height} board`);
		return layout;
	}

	/** A cell as two bytes that count from `base`. */
	cell(size: Size, what: string, base: number, order: 'xy' | 'yx' = 'xy'): Cell {
		const [first, second] = [this.unsigned() - base, this.unsigned() - base];
		const [x, y] = order === 'xy' ? [first, second] : [second, first];
		if (contains(size, x, y)) return cellAt(size, x, y);
		throw this.fault(`has a ${what} off the ${size.width}x${size.height} board`, this.offset - 2);
	}

	mineList(layout: Layout, base: number, order: 'xy' | 'yx' = 'xy'): Field {
		this.checkLayout(layout);
		this.part = 'mines';
		const mines = new Set<Cell>();
		while (mines.size < layout.mines) {
			const mine = this.cell(layout, 'mine', base, order);
			if (mines.has(mine)) throw this.fault('lists a mine twice', this.offset - 2);
			mines.add(mine);
		}
		return fieldWithMines({width: layout.width, height: layout.height}, mines);
	}
}

/** EVF and RMV number their modes alike. In 11 to 16 a chord or a flag sets off others, so the clicks would not replay. */
export function checkMode(reader: ByteReader, mode: number, offset: number): void {
	if (mode >= 11 && mode <= 16)
		throw reader.fault('was played with recursive chords or flags, a rule that Minedelve lacks', offset);
}
