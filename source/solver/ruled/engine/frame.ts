import {areaOf, type Cell, cellsAround, cellsOf, eightAround} from '../../../board/grid.js';
import type {Clue} from '../../../board/rules/clue.js';
import {type Rules, rulesOf} from '../../../board/rules/combine.js';
import {clueAt, largestRoomSide, readingOf} from '../../../board/rules/room.js';
import type {Secret, Shape} from '../../../board/rules/rule.js';
import {columnTiles, floorOf, rock, rowTiles} from '../../../board/rules/shape.js';
import {requireInRange} from '../../../text/range.js';
import type {Fact} from '../proof.js';
import {clueTable, lowestBit, mixed, pieceTable, type Table} from './table.js';

/** A fact that shares the tiles in `mask` with another. `theirs` holds the bit that each of those has in the other. */
export type Overlap = {
	readonly fact: number;
	readonly mask: number;
	readonly theirs: readonly number[];
	/** Odd hashes of how the two lie, as each sees it. They are the same wherever on the board that is. */
	readonly myPrint: number;
	readonly theirPrint: number;
};

export function overlapOf(fact: number, mask: number, tiles: readonly Cell[], others: readonly Cell[]): Overlap {
	const theirs: number[] = [];
	let myPrint = 1;
	let theirPrint = 1;
	for (let left = mask; left !== 0; left &= left - 1) {
		const bit = 1 << others.indexOf(tiles[lowestBit(left)]!);
		theirs.push(bit);
		myPrint ^= mixed(mixed(1, left & -left), bit) << 1;
		theirPrint ^= mixed(mixed(1, bit), left & -left) << 1;
	}
	return {fact, mask, theirs, myPrint, theirPrint};
}

function measuresOf({voice: {secret, meanings}, shown}: Clue): (number[] | undefined)[] {
	if (!secret) return [meanings?.(shown) ?? [shown]];
	return Array.from({length: secret.values}, (_, value) => {
		const measure = secret.means(shown, value);
		return measure === undefined ? undefined : [measure];
	});
}

/**
 * All that the rooms of one shape and one set of rules have in common. Facts are numbered: a clue by its cell, then
 * rows, columns and the law's pieces, and after those local ones the count of traps and the law as a whole.
 */
export class Frame {
	readonly area: number;
	readonly floor: readonly Cell[];
	/** The eight tiles around each, rock included, whatever the reach. */
	readonly beside: readonly (readonly Cell[])[];
	readonly secret: Secret | undefined;
	/** The secret's exclusive values, as a mask. */
	readonly exclusive: number;
	readonly tiles: (readonly Cell[])[];
	readonly forms: (readonly number[])[];
	readonly firstPiece: number;
	readonly count: number;
	readonly wholeLaw: number;
	/** For each tile, the local facts that read it: a fact, then the tile's bit in it, and so on. */
	readonly readers: number[][];
	/** For each tile, the tables of each clue so far. Tiles whose clues behave alike share them. */
	private readonly clueTables: (readonly Table[] | undefined)[][];
	private readonly lawTables: (readonly Table[] | undefined)[][] = [];
	private readonly overlaps: Overlap[][] = [];

	constructor(
		readonly shape: Shape,
		readonly rules: Rules,
	) {
		const {law, voice} = rules;
		const isFloor = (cell: Cell): boolean => shape.tiles[cell] !== rock;
		const readings = cellsOf(shape).map(cell =>
			isFloor(cell) ? readingOf(rules, shape, cell) : {tiles: [], form: []},
		);
		this.area = areaOf(shape);
		this.floor = floorOf(shape);
		this.beside = cellsOf(shape).map(cell => cellsAround(shape, cell, eightAround));
		this.secret = voice.secret;
		this.exclusive = voice.secret?.exclusive.reduce((mask, value) => mask | (1 << value), 0) ?? 0;
		this.forms = readings.map(({form}) => form);
		this.firstPiece = this.area + shape.height + shape.width;
		this.tiles = [
			...readings.map(({tiles}) => tiles),
			...Array.from({length: shape.height}, (_, y) => rowTiles(shape, y).filter(isFloor)),
			...Array.from({length: shape.width}, (_, x) => columnTiles(shape, x).filter(isFloor)),
			...(law?.pieces(shape) ?? []),
		];
		this.count = this.tiles.length;
		this.wholeLaw = this.count + 1;
		const kinds = this.forms.map((form, cell) => (voice.voices ? cell : String(form)));
		const byKind = new Map(kinds.map(kind => [kind, []]));
		this.clueTables = kinds.map(kind => byKind.get(kind)!);
		this.readers = readings.map(() => []);
		this.tiles.forEach((tiles, fact) => {
			for (let index = 0; index < tiles.length; index++) this.readers[tiles[index]!]!.push(fact, 1 << index);
		});
		this.tiles.push(this.floor, this.floor);
	}

	/** What a clue allows, for each value of its unknown; or in one table, where the voice has no secret. */
	tablesOf(cell: Cell, code: number): readonly Table[] {
		const known = this.clueTables[cell]!;
		if (!known[code]) {
			const clue = clueAt(this.rules, this.shape, cell, code, {tiles: this.tiles[cell]!, form: this.forms[cell]!});
			known[code] = measuresOf(clue).map(measures => clueTable(clue.voice, clue.form, measures));
		}
		return known[code];
	}

	/** For each local fact, its table if it is a piece of the law, in a room of so many traps. */
	piecesOf(trapCount: number): readonly (readonly Table[] | undefined)[] {
		const {law} = this.rules;
		const key = law?.formOf ? trapCount : 0;
		this.lawTables[key] ??= this.tiles
			.slice(0, this.count)
			.map((tiles, fact) =>
				law && fact >= this.firstPiece
					? [pieceTable(law, tiles.length, law.formOf?.(this.shape, tiles, trapCount) ?? 0)]
					: undefined,
			);
		return this.lawTables[key];
	}

	/** The facts with which this one may show more than each does alone. One shared tile is too few, but for a secret. */
	overlapsOf(fact: number): readonly Overlap[] {
		this.overlaps[fact] ??= this.findOverlaps(fact);
		return this.overlaps[fact];
	}

	private findOverlaps(fact: number): Overlap[] {
		const {area, secret, tiles, rules} = this;
		const shared = new Map<number, number>();
		for (let index = 0; index < tiles[fact]!.length; index++) {
			const readers = this.readers[tiles[fact]![index]!]!;
			for (let at = 0; at < readers.length; at += 2) {
				shared.set(readers[at]!, (shared.get(readers[at]!) ?? 0) | (1 << index));
			}
		}
		const overlaps: Overlap[] = [];
		shared.forEach((mask, other) => {
			const isShown = other < area || other >= this.firstPiece || rules.showsTotals;
			const isEnough = (mask & (mask - 1)) !== 0 || (secret !== undefined && fact < area && other < area);
			if (other !== fact && isShown && isEnough) overlaps.push(overlapOf(other, mask, tiles[fact]!, tiles[other]!));
		});
		return overlaps;
	}

	describe(fact: number): Fact {
		const tiles = this.tiles[fact]!;
		const line = fact - this.area;
		if (line < 0) return {kind: 'clue', cell: fact, tiles};
		if (line < this.shape.height) return {kind: 'row', index: line, tiles};
		if (fact < this.firstPiece) return {kind: 'column', index: line - this.shape.height, tiles};
		if (fact < this.count) return {kind: 'piece', tiles};
		return {kind: fact === this.count ? 'count' : 'law', tiles};
	}
}

const mostFrames = 24;
const frames = new Map<string, Frame>();

export function frameOf({width, height, tiles, rules}: Shape & {readonly rules: readonly string[]}): Frame {
	const outline = tiles.replace(/[^#]/g, '.');
	const key = `${rules} ${width} ${outline}`;
	let frame = frames.get(key);
	if (!frame) {
		for (const side of [width, height]) requireInRange("A room's side", side, {least: 1, most: largestRoomSide});
		frame = new Frame({width, height, tiles: outline}, rulesOf(rules));
		if (frames.size >= mostFrames) frames.delete(frames.keys().next().value!);
		frames.set(key, frame);
	}
	return frame;
}
