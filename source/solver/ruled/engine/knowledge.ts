import type {Cell} from '../../../board/grid.js';
import type {Barren} from './barren.js';
import type {Frame} from './frame.js';
import {narrowSecrets} from './secrets.js';
import {lowestBit, mixed, type Table, totalTable, trapShift} from './table.js';

/** What some facts show together. `domains` holds the values left to each of a secret's unknowns, as masks. */
export type Deduction = {
	readonly facts: readonly number[];
	readonly safe: readonly Cell[];
	readonly traps: readonly Cell[];
	readonly domains?: number[];
	/** Whether it took a search, as all do but those of one or two local facts or the count. */
	readonly isDeep?: boolean;
};

/** A deduction as it was made: only what was new, and for a deep one, all that was known before it. */
export type MadeDeduction = Deduction & {readonly before?: Knowledge};

export const undecided = -1;

/**
 * How a local fact stands: hidden or with no more to say; changed since it was tried alone; tried alone; or tried with
 * every other too. The last two still rule something out.
 */
export const idle = 0;
export const changed = 1;
export const fresh = 2;
export const quiet = 3;

const blanks: number[][] = [];

/** Plain arrays, since a typed one of this length is many times slower to make and to copy. So is `fill`, beside `slice`. */
export function filled(length: number, value: number): number[] {
	blanks[value + 1] ??= [];
	const blank = blanks[value + 1]!;
	while (blank.length < length) blank.push(value);
	return blank.slice(0, length);
}

/** The facts on show in one room, and what has been drawn from them so far. It only grows. */
export class Knowledge {
	/** For each tile: 1 a trap, 0 safe or rock, or `undecided`. */
	readonly values: number[];
	/** For each local fact, masks of its decided tiles and of its traps. */
	readonly known: number[];
	readonly traps: number[];
	/** For each local fact that is on show, its table for each value of its unknown. */
	readonly tables: (readonly Table[] | undefined)[];
	/** For each local fact, its unknown, or -1. */
	readonly unknowns: number[];
	readonly domains: number[];
	readonly states: number[];
	/** The facts that have changed, in order. */
	pending: number[];
	tilesLeft: number;
	trapsLeft: number;
	/** Whether anything so far was drawn from the count of traps. */
	hasCounted: boolean;
	/** Tiles shown to be safe, in order, for whoever opens them. */
	readonly found: Cell[] = [];
	log: MadeDeduction[] | undefined;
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
		this.values = from?.values.slice() ?? filled(frame.area, 0);
		this.known = from?.known.slice() ?? filled(count, 0);
		this.traps = from?.traps.slice() ?? filled(count, 0);
		this.tables = (from?.tables ?? frame.piecesOf(trapCount)).slice();
		this.unknowns = (secret ? from?.unknowns.slice() : from?.unknowns) ?? filled(count, -1);
		this.domains = from?.domains.slice() ?? filled(secret?.unknowns(shape) ?? 0, (1 << (secret?.values ?? 0)) - 1);
		this.states = from?.states.slice() ?? filled(count, idle);
		this.pending = from?.pending.slice() ?? [];
		this.tilesLeft = from?.tilesLeft ?? floor.length;
		this.trapsLeft = trapCount - (from ? from.trapCount - from.trapsLeft : 0);
		this.hasCounted = from?.hasCounted ?? false;
		this.barren = from?.barren;
		if (from) return;
		for (let at = 0; at < floor.length; at++) this.values[floor[at]!] = undecided;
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
		if (this.states[fact] !== changed) return this.states[fact]! > changed;
		for (let left = this.domainOf(fact); left !== 0; left &= left - 1) {
			if (!this.tables[fact]![lowestBit(left)]!.isSpent(this.known[fact]!, this.traps[fact]!)) return true;
		}
		return false;
	}

	decide(cell: Cell, value: number): void {
		if (this.values[cell] !== undecided) return;
		this.values[cell] = value;
		this.tilesLeft--;
		this.trapsLeft -= value;
		const {known, traps, states} = this;
		const readers = this.frame.readers[cell]!;
		this.steps += readers.length >> 3;
		for (let at = 0; at < readers.length; at += 2) {
			const fact = readers[at]!;
			known[fact]! |= readers[at + 1]!;
			if (value === 1) traps[fact]! |= readers[at + 1]!;
			if (states[fact]! > changed) this.touch(fact);
		}
	}

	/** Decides a tile by reasoning. */
	find(cell: Cell, value: number): void {
		if (value === 0 && this.values[cell] === undecided) this.found.push(cell);
		this.decide(cell, value);
	}

	/** Keeps only these values, and those that leave every other unknown one. True if anything was struck out. */
	narrow(domains: number[]): boolean {
		let unknown = 0;
		while (unknown < domains.length && (this.domains[unknown]! & ~domains[unknown]!) === 0) unknown++;
		if (unknown === domains.length) return false;
		const before = this.domains.slice();
		for (; unknown < domains.length; unknown++) this.domains[unknown]! &= domains[unknown]!;
		narrowSecrets(this.domains, this.frame.exclusive);
		for (let cell = 0; cell < this.frame.area; cell++) {
			const own = this.unknowns[cell]!;
			if (own >= 0 && before[own] !== this.domains[own]) this.touch(cell);
		}
		return true;
	}

	/** True if any of it was new. */
	apply({facts, safe, traps, domains, isDeep}: Deduction): boolean {
		const {log, tilesLeft} = this;
		const entry = log && {
			facts,
			safe: this.undecidedTiles(safe),
			traps: this.undecidedTiles(traps),
			before: isDeep ? this.copy() : undefined,
			domains: undefined as number[] | undefined,
		};
		for (let at = 0; at < safe.length; at++) this.find(safe[at]!, 0);
		for (let at = 0; at < traps.length; at++) this.find(traps[at]!, 1);
		const isNarrowed = domains !== undefined && this.narrow(domains);
		if (!isNarrowed && this.tilesLeft === tilesLeft) return false;
		this.hasCounted ||= facts.includes(this.frame.count);
		if (entry && isNarrowed) entry.domains = this.domains.slice();
		if (entry) log.push(entry);
		return true;
	}

	undecidedTiles(among = this.frame.floor): Cell[] {
		const tiles: Cell[] = [];
		for (let at = 0; at < among.length; at++) if (this.values[among[at]!] === undecided) tiles.push(among[at]!);
		return tiles;
	}

	private touch(fact: number): void {
		if (this.states[fact] !== changed) this.pending.push(fact);
		this.states[fact] = changed;
	}
}
