import type {Cell} from '../../../board/grid.js';
import type {Barren} from './barren.js';
import type {Frame} from './frame.js';
import {narrowSecrets} from './secrets.js';
import {mixed, type Table, totalTable, trapShift} from './table.js';

/** What some facts show together. `domains` holds the values left to each of a secret's unknowns, as masks. */
export type Deduction = {
	readonly facts: readonly number[];
	readonly safe: readonly Cell[];
	readonly traps: readonly Cell[];
	readonly domains?: Int32Array;
	/** Whether it took a search, as all do but those of one or two local facts or the count. */
	readonly isDeep?: boolean;
};

/** A deduction as it was made: only what was new, and for a deep one, all that was known before it. */
export type Entry = Deduction & {readonly before?: Knowledge};

export const undecided = -1;

/** Plain arrays, since a typed one of this length is many times slower to make and to copy. */
export const filled = (length: number, value: number): number[] => new Array<number>(length).fill(value);

/** The facts on show in one room, and what has been drawn from them so far. It only grows. */
export class Knowledge {
	/** For each tile: 1 a trap, 0 safe or rock, or `undecided`. */
	readonly values: Int8Array;
	/** For each local fact, masks of its decided tiles and of its traps. */
	readonly known: number[];
	readonly traps: number[];
	/** For each local fact that is on show, its table for each value of its unknown. */
	readonly tables: (readonly Table[] | undefined)[];
	/** For each local fact, its unknown, or -1. */
	readonly unknowns: number[];
	readonly domains: Int32Array;
	/** Set for a fact that shows nothing with any other, until either changes. */
	readonly isQuiet: number[];
	/** The facts that have changed since each was last tried alone. */
	pending: number[];
	readonly isPending: number[];
	tilesLeft: number;
	trapsLeft: number;
	/** Whether anything so far was drawn from the count of traps. */
	hasCounted: boolean;
	/** Tiles shown to be safe, in order, for whoever opens them. */
	readonly found: Cell[] = [];
	log: Entry[] | undefined;
	barren: Barren | undefined;
	/** Work done on this copy, in steps that cost about as much as one look at a fact. */
	steps = 0;

	/** Knows nothing but the law and the count; or else is a copy. */
	constructor(
		readonly frame: Frame,
		readonly trapCount: number,
		from?: Knowledge,
	) {
		const {count, secret, shape, floor} = frame;
		this.values = from?.values.slice() ?? new Int8Array(frame.area);
		this.known = from?.known.slice() ?? filled(count, 0);
		this.traps = from?.traps.slice() ?? filled(count, 0);
		this.tables = (from?.tables ?? frame.piecesOf(trapCount)).slice();
		this.unknowns = from?.unknowns.slice() ?? filled(count, -1);
		this.domains =
			from?.domains.slice() ?? new Int32Array(secret?.unknowns(shape) ?? 0).fill((1 << (secret?.values ?? 0)) - 1);
		this.isQuiet = from?.isQuiet.slice() ?? filled(count, 0);
		this.isPending = from?.isPending.slice() ?? filled(count, 0);
		this.pending = from?.pending.slice() ?? [];
		this.tilesLeft = from?.tilesLeft ?? floor.length;
		this.trapsLeft = trapCount - (from ? from.trapCount - from.trapsLeft : 0);
		this.hasCounted = from?.hasCounted ?? false;
		this.barren = from?.barren;
		if (from) return;
		for (const cell of floor) this.values[cell] = undecided;
		for (let fact = frame.firstPiece; fact < count; fact++) this.touch(fact);
	}

	copy(): Knowledge {
		return new Knowledge(this.frame, this.trapCount, this);
	}

	showClue(cell: Cell, shown: number): void {
		this.tables[cell] = this.frame.tablesOf(cell, shown);
		this.unknowns[cell] = this.frame.secret?.unknownOf(cell, shown) ?? -1;
		this.touch(cell);
	}

	/** Lines are numbered rows first, then columns. */
	showTotal(line: number, total: number): void {
		const fact = this.frame.area + line;
		this.tables[fact] = [totalTable(this.frame.tiles[fact]!.length, total)];
		this.touch(fact);
	}

	/** The values that a fact's unknown may have. A fact without one has the one value 0. */
	domainOf(fact: number): number {
		const unknown = this.unknowns[fact]!;
		return unknown < 0 ? 1 : this.domains[unknown]!;
	}

	/** A hash of all that a fact on show says now, wherever it stands. */
	printOf(fact: number): number {
		const says = mixed(this.tables[fact]![0]!.print, this.domainOf(fact) | (this.unknowns[fact]! << trapShift));
		return mixed(says, this.known[fact]! | (this.traps[fact]! << trapShift));
	}

	/** Whether a local fact is on show, and still rules something out. */
	isLive(fact: number): boolean {
		const tables = this.tables[fact];
		if (!tables) return false;
		const domain = this.domainOf(fact);
		for (let value = 0; value < tables.length; value++) {
			if ((domain >> value) & 1 && !tables[value]!.isSpent(this.known[fact]!, this.traps[fact]!)) return true;
		}
		return false;
	}

	decide(cell: Cell, value: number): void {
		if (this.values[cell] !== undecided) return;
		this.values[cell] = value;
		this.tilesLeft--;
		this.trapsLeft -= value;
		const readers = this.frame.readers[cell]!;
		this.steps += readers.length >> 3;
		for (let at = 0; at < readers.length; at += 2) {
			const fact = readers[at]!;
			this.known[fact]! |= readers[at + 1]!;
			if (value === 1) this.traps[fact]! |= readers[at + 1]!;
			if (this.tables[fact]) this.touch(fact);
		}
	}

	/** Keeps only these values, and those that leave every other unknown one. True if anything was struck out. */
	narrow(domains: Int32Array): boolean {
		const narrowed = this.domains.map((domain, unknown) => domain & domains[unknown]!);
		if (narrowed.every((domain, unknown) => domain === this.domains[unknown])) return false;
		narrowSecrets(narrowed, this.frame.exclusive);
		for (let cell = 0; cell < this.frame.area; cell++) {
			const unknown = this.unknowns[cell]!;
			if (unknown >= 0 && narrowed[unknown] !== this.domains[unknown]) this.touch(cell);
		}
		this.domains.set(narrowed);
		return true;
	}

	/** True if any of it was new. */
	apply({facts, safe, traps, domains, isDeep}: Deduction): boolean {
		const {log, tilesLeft, values} = this;
		const isNew = (cell: Cell): boolean => values[cell] === undecided;
		const entry = log && {
			facts,
			safe: safe.filter(isNew),
			traps: traps.filter(isNew),
			before: isDeep ? this.copy() : undefined,
		};
		for (const cell of safe) {
			if (isNew(cell)) this.found.push(cell);
			this.decide(cell, 0);
		}
		for (const cell of traps) this.decide(cell, 1);
		const isNarrowed = domains !== undefined && this.narrow(domains);
		if (!isNarrowed && this.tilesLeft === tilesLeft) return false;
		this.hasCounted ||= facts.includes(this.frame.count);
		if (entry) log.push(isNarrowed ? {...entry, domains: this.domains.slice()} : entry);
		return true;
	}

	undecidedTiles(): Cell[] {
		return this.frame.floor.filter(cell => this.values[cell] === undecided);
	}

	private touch(fact: number): void {
		this.isQuiet[fact] = 0;
		if (this.isPending[fact]) return;
		this.isPending[fact] = 1;
		this.pending.push(fact);
	}
}
