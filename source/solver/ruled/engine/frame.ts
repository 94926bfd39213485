import {areaOf, type Cell, cellsAround, cellsOf, eightAround} from '../../../board/grid.js';
import type {Clue} from '../../../board/rules/clue.js';
import {type Rules, rulesOf} from '../../../board/rules/combine.js';
import {clueAt, largestRoomSide, readingOf} from '../../../board/rules/room.js';
import type {Secret, Shape} from '../../../board/rules/rule.js';
import {columnTiles, floorOf, rock, rowTiles} from '../../../board/rules/shape.js';
import {requireInRange} from '../../../text/range.js';
import type {Fact} from '../proof.js';
import {clueTable, mixed, pieceTable, type Table} from './table.js';

/** A fact that shares tiles with another. `mine` and `theirs` hold each shared tile's bit, in the one and the other. */
export type Overlap = {
	readonly fact: number;
	mask: number;
	readonly mine: number[];
	readonly theirs: number[];
	/** Odd hashes of how the two lie, as each sees it. They are the same wherever on the board that is. */
	myPrint: number;
	theirPrint: number;
};

export function noOverlap(fact: number): Overlap {
	return {fact, mask: 0, mine: [], theirs: [], myPrint: 1, theirPrint: 1};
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
	private readonly clueTables: Map<number, readonly Table[]>[];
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
		this.clueTables = readings.map(() => new Map());
		this.readers = readings.map(() => []);
		this.tiles.forEach((tiles, fact) => {
			for (const [index, tile] of tiles.entries()) this.readers[tile]!.push(fact, 1 << index);
		});
		this.tiles.push(this.floor, this.floor);
	}

	/** What a clue allows, for each value of its unknown; or in one table, where the voice has no secret. */
	tablesOf(cell: Cell, code: number): readonly Table[] {
		const known = this.clueTables[cell]!;
		let tables = known.get(code);
		if (!tables) {
			const clue = clueAt(this.rules, this.shape, cell, code);
			tables = measuresOf(clue).map(measures => clueTable(clue.voice, clue.form, measures));
			known.set(code, tables);
		}
		return tables;
	}

	/** For each local fact, its table if it is a piece of the law, in a room of so many traps. */
	piecesOf(trapCount: number): readonly (readonly Table[] | undefined)[] {
		const {law} = this.rules;
		this.lawTables[trapCount] ??= this.tiles
			.slice(0, this.count)
			.map((tiles, fact) =>
				law && fact >= this.firstPiece
					? [pieceTable(law, tiles.length, law.formOf?.(this.shape, tiles, trapCount) ?? 0)]
					: undefined,
			);
		return this.lawTables[trapCount];
	}

	/** The facts with which this one may show more than each does alone. One shared tile is too few, but for a secret. */
	overlapsOf(fact: number): readonly Overlap[] {
		this.overlaps[fact] ??= this.findOverlaps(fact);
		return this.overlaps[fact];
	}

	private findOverlaps(fact: number): Overlap[] {
		const found = new Map<number, Overlap>();
		this.tiles[fact]!.forEach((tile, index) => {
			const readers = this.readers[tile]!;
			for (let at = 0; at < readers.length; at += 2) {
				const other = readers[at]!;
				const overlap = found.get(other) ?? noOverlap(other);
				overlap.mask |= 1 << index;
				overlap.mine.push(1 << index);
				overlap.theirs.push(readers[at + 1]!);
				overlap.myPrint ^= mixed(mixed(1, 1 << index), readers[at + 1]!) << 1;
				overlap.theirPrint ^= mixed(mixed(1, readers[at + 1]!), 1 << index) << 1;
				if (other !== fact) found.set(other, overlap);
			}
		});
		const sharesSecret = (other: number): boolean => this.secret !== undefined && Math.max(fact, other) < this.area;
		return [...found.values()].filter(overlap => overlap.mine.length > 1 || sharesSecret(overlap.fact));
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
