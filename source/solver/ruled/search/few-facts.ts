import type {Cell} from '../../../board/grid.js';
import {bitCount, maskOf} from '../../../board/rules/shape.js';
import {filled, type Knowledge, undecided} from '../engine/knowledge.js';
import {matchSecrets} from '../engine/secrets.js';
import {broken, lowestBit, type Table, trapShift} from '../engine/table.js';

/** A layout, and a value for each unknown of the secret. */
export type Model = {readonly traps: ArrayLike<number>; readonly secrets: number[]};

/** That a tile or an unknown has this value. */
export type Supposition = {readonly isSecret: boolean; readonly index: number; readonly value: number};

type Checker = Pick<Table, 'forced'>;

/** Up to this many undecided tiles, the count of traps is a fact like any other. */
export const mostCountedTiles = 16;
/** A question branches on up to 81 tiles and learns nothing, so it needs a limit. Hard ones take a few thousand. */
const stepsPerQuestion = 200_000;

function countChecker({tilesLeft, trapsLeft}: Knowledge): Checker {
	return {
		forced(known, traps) {
			const free = ((1 << tilesLeft) - 1) & ~known;
			const rest = trapsLeft - bitCount(traps);
			if (rest < 0 || rest > bitCount(free)) return broken;
			return rest === 0 ? free : rest === bitCount(free) ? free << trapShift : 0;
		},
	};
}

/** Decides whether a few facts can hold under a supposition, by a layout that strays little from a model of them all. */
export class FewFacts {
	/** Facts looked at so far. */
	steps = 0;
	readonly usesCount: boolean;
	/** For each tile, how many live facts read it. */
	readonly crowding: number[];
	readonly isLive: number[];
	private readonly values: number[];
	private readonly trail: Cell[] = [];
	private domains: number[];
	private secrets: number[];
	private readonly counted: Cell[];
	private readonly count: Checker;
	private readonly flips: number[];
	private readonly masks: number[];
	private lastStep = 0;
	private facts: readonly number[] = [];
	private readonly checkers: (Checker | undefined)[] = [];
	// Set by `look`: a fact's decided tiles, its traps, and its traps if the rest are as in the model.
	private known = 0;
	private traps = 0;
	private filled = 0;

	constructor(
		private readonly knowledge: Knowledge,
		private readonly model: Model,
	) {
		const {frame} = knowledge;
		this.values = knowledge.values.slice();
		this.domains = knowledge.domains.slice();
		this.secrets = model.secrets.slice();
		this.usesCount = knowledge.tilesLeft <= mostCountedTiles;
		this.counted = this.usesCount ? knowledge.undecidedTiles() : [];
		this.count = countChecker(knowledge);
		this.flips = filled(frame.count, 0);
		this.masks = filled(frame.count, -1);
		this.isLive = filled(frame.count, 0);
		this.crowding = filled(frame.area, 0);
		for (let fact = 0; fact < frame.count; fact++) {
			if (!knowledge.isLive(fact)) continue;
			this.isLive[fact] = 1;
			for (const tile of frame.tiles[fact]!) this.crowding[tile]! += fact < frame.firstPiece ? 16 : 1;
		}
	}

	/** If so, the layout found stands until the next call. Out of steps, the answer is yes, which proves nothing. */
	canHold(facts: readonly number[], {isSecret, index, value}: Supposition): boolean {
		this.facts = facts;
		this.lastStep = this.steps + stepsPerQuestion;
		this.undo(0);
		for (let at = 0; at < facts.length; at++) {
			const fact = facts[at]!;
			if (fact === this.knowledge.frame.count) this.checkers[at] = this.count;
			else this.checkers[at] = this.knowledge.unknowns[fact]! < 0 ? this.knowledge.tables[fact]![0] : undefined;
		}
		if (!isSecret) this.decide(index, value);
		if (this.domains.length === 0) return this.fitTiles();
		this.domains = this.knowledge.domains.slice();
		if (isSecret) this.domains[index] = 1 << value;
		return this.fitSecrets(0, isSecret ? 1 << value : 0);
	}

	/** The tiles on which the layout found differs from the model. */
	strayTiles(): Cell[] {
		return this.trail.filter(tile => this.values[tile] !== this.model.traps[tile]);
	}

	/** The facts that the layout found breaks. */
	brokenFacts(): number[] {
		const {knowledge, model, flips, secrets} = this;
		const {frame, unknowns, tables} = knowledge;
		const suspects: number[] = [];
		let surplus = 0;
		for (let place = 0; place < this.trail.length; place++) {
			const tile = this.trail[place]!;
			if (this.values[tile] === model.traps[tile]) continue;
			surplus += this.values[tile]! - model.traps[tile]!;
			const readers = frame.readers[tile]!;
			for (let at = 0; at < readers.length; at += 2) {
				const fact = readers[at]!;
				if (!this.isLive[fact]) continue;
				if (flips[fact] === 0) suspects.push(fact);
				flips[fact]! |= readers[at + 1]!;
			}
		}
		for (let cell = 0; secrets.length > 0 && cell < frame.area; cell++) {
			const unknown = unknowns[cell]!;
			const isChanged = unknown >= 0 && secrets[unknown] !== model.secrets[unknown];
			if (isChanged && this.isLive[cell] && flips[cell] === 0) suspects.push(cell);
		}
		const facts: number[] = [];
		this.steps += suspects.length;
		for (let at = 0; at < suspects.length; at++) {
			const fact = suspects[at]!;
			const table = tables[fact]![unknowns[fact]! < 0 ? 0 : secrets[unknowns[fact]!]!]!;
			const tiles = frame.tiles[fact]!;
			if (this.masks[fact]! < 0) this.masks[fact] = maskOf(tiles, model.traps);
			if (table.forced((1 << tiles.length) - 1, this.masks[fact]! ^ flips[fact]!) === broken) facts.push(fact);
			flips[fact] = 0;
		}
		if (this.usesCount && surplus !== 0) facts.push(frame.count);
		return facts;
	}

	/** Whether a broken fact can be mended on tiles that no other in the set reads, so that the set could hold with it. */
	mendsAlone(fact: number): boolean {
		const {frame, tables, unknowns} = this.knowledge;
		if (fact === frame.count || this.facts.includes(frame.count)) return false;
		const tiles = this.look(fact);
		let bound = this.known;
		for (let index = 0; index < tiles.length; index++) {
			for (let at = 0; at < this.facts.length && ((bound >> index) & 1) === 0; at++) {
				if (frame.tiles[this.facts[at]!]!.includes(tiles[index]!)) bound |= 1 << index;
			}
		}
		const table = tables[fact]![unknowns[fact]! < 0 ? 0 : this.secrets[unknowns[fact]!]!]!;
		return table.forced(bound, this.filled & bound) !== broken;
	}

	private look(fact: number): readonly Cell[] {
		const {frame} = this.knowledge;
		const tiles = fact === frame.count ? this.counted : frame.tiles[fact]!;
		let known = 0;
		let traps = 0;
		let filled = 0;
		for (let index = 0; index < tiles.length; index++) {
			const value = this.values[tiles[index]!]!;
			if (value === undecided) filled |= this.model.traps[tiles[index]!]! << index;
			else {
				known |= 1 << index;
				traps |= value << index;
			}
		}
		this.known = known;
		this.traps = traps;
		this.filled = filled | traps;
		this.steps++;
		return tiles;
	}

	private decide(tile: Cell, value: number): void {
		this.values[tile] = value;
		this.trail.push(tile);
	}

	private undo(length: number): void {
		while (this.trail.length > length) this.values[this.trail.pop()!] = undecided;
	}

	private propagate(): boolean {
		const {facts, checkers} = this;
		for (let at = 0, idle = 0; idle < facts.length; at = (at + 1) % facts.length) {
			idle++;
			const checker = checkers[at];
			if (!checker) continue;
			const tiles = this.look(facts[at]!);
			const answer = checker.forced(this.known, this.traps);
			if (answer === broken) return false;
			for (let news = answer & ~(this.known | (this.known << trapShift)); news !== 0; news &= news - 1) {
				const bit = lowestBit(news);
				this.decide(tiles[bit % trapShift]!, bit < trapShift ? 0 : 1);
				idle = 1;
			}
		}
		return true;
	}

	/** Fixes the unknown of each fact from `at` on, trying the model's value first. */
	private fitSecrets(at: number, taken: number): boolean {
		const {knowledge, domains, checkers} = this;
		const {exclusive} = knowledge.frame;
		if (at === this.facts.length) {
			this.secrets = this.model.secrets.slice();
			return matchSecrets(domains, exclusive, this.secrets) && this.fitTiles();
		}
		if (checkers[at]) return this.fitSecrets(at + 1, taken);
		const unknown = knowledge.unknowns[this.facts[at]!]!;
		const domain = domains[unknown]!;
		const {length} = this.trail;
		for (let left = domain & (domain - 1) ? domain & ~(taken & exclusive) : domain; left !== 0; ) {
			const bit = left & (1 << this.model.secrets[unknown]!) || left & -left;
			left &= ~bit;
			domains[unknown] = bit;
			checkers[at] = knowledge.tables[this.facts[at]!]![lowestBit(bit)];
			if (this.propagate() && this.fitSecrets(at + 1, taken | bit)) return true;
			this.undo(length);
		}
		domains[unknown] = domain;
		checkers[at] = undefined;
		return false;
	}

	/** Mends the first fact that the model's values would break, by the tile that fewest other facts read. */
	private fitTiles(): boolean {
		if (!this.propagate()) return false;
		if (this.steps > this.lastStep) return true;
		for (let at = 0; at < this.facts.length; at++) {
			const tiles = this.look(this.facts[at]!);
			const all = (1 << tiles.length) - 1;
			if (this.checkers[at]!.forced(all, this.filled) !== broken) continue;
			let [best, lowestCost] = [0, Number.POSITIVE_INFINITY];
			for (let free = all & ~this.known; free !== 0; free &= free - 1) {
				const tile = tiles[lowestBit(free)]!;
				const mends = this.checkers[at]!.forced(all, this.filled ^ (free & -free)) !== broken;
				const cost = this.crowding[tile]! + (mends ? 0 : 1000);
				if (cost < lowestCost) [best, lowestCost] = [tile, cost];
			}
			const {length} = this.trail;
			this.decide(best, 1 - this.model.traps[best]!);
			if (this.fitTiles()) return true;
			this.undo(length);
			this.decide(best, this.model.traps[best]!);
			return this.fitTiles();
		}
		return true;
	}
}
