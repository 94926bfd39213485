import type {Cell} from '../../../board/grid.js';
import {filled, type Knowledge, undecided} from '../engine/knowledge.js';
import {matchSecrets} from '../engine/secrets.js';
import {broken, lowestBit, type Table} from '../engine/table.js';
import type {Model} from '../search/few-facts.js';
import type {Witness} from './witness.js';

/** A set of facts is a mask of slots. */
export const mostFitted = 12;
const mostTries = 3_000;

// Scratch space, shared because a dealer makes thousands of fitters. For each slot: its fact, its table, its masks.
const slotFacts = new Int32Array(mostFitted);
const slotTables: Table[] = [];
const slotKnown = new Int32Array(mostFitted);
const slotTraps = new Int32Array(mostFitted);
const mostTiles = 128;
/** For each tile, the slots that read it, and its bit in each. */
const readBy = new Int32Array(mostTiles);
const bits = new Int32Array(mostTiles * mostFitted);
const order = new Int32Array(mostTiles);
const values = new Int8Array(mostTiles);

/**
 * Fits a layout to a few local facts and the count, keeping to a model where it can. It sets the unknowns, then the
 * tiles that facts share. After that each fact stands alone and its table is exact, so there is little to take back.
 */
export class Fitter {
	/** The undecided tiles, and those of each fact: first the ones that most facts read, which are the last to be flipped. */
	private readonly tiles: Cell[];
	private readonly tilesOf: Cell[][] = [];
	private readonly bitsOf: number[][] = [];
	private readonly crowding: number[];
	private readonly domains: number[];
	private secrets: number[];
	private slots = 0;
	private shared = 0;
	private length = 0;
	private first = 0;
	private tries = 0;
	private usesCount = false;

	constructor(
		private readonly knowledge: Knowledge,
		private readonly model: Model,
		facts: readonly number[],
	) {
		const {frame} = knowledge;
		const crowding = filled(frame.area, 0);
		for (const fact of facts) {
			if (fact >= frame.count) continue;
			for (const tile of frame.tiles[fact]!) crowding[tile]! += fact < frame.firstPiece ? 4 : 1;
			this.tilesOf[fact] = [];
			this.bitsOf[fact] = [];
		}
		this.crowding = crowding;
		this.tiles = knowledge.undecidedTiles().sort((a, b) => crowding[b]! - crowding[a]!);
		for (const tile of this.tiles) {
			const readers = frame.readers[tile]!;
			for (let at = 0; at < readers.length; at += 2) {
				this.tilesOf[readers[at]!]?.push(tile);
				this.bitsOf[readers[at]!]?.push(readers[at + 1]!);
			}
		}
		this.domains = knowledge.domains.slice();
		this.secrets = model.secrets;
		knowledge.steps += frame.count;
	}

	/** A layout that fits the facts and differs from the model at the cell; false if none does; undefined if too hard. */
	fit(facts: readonly number[], cell: Cell): Witness | false | undefined {
		this.arrange(facts, cell);
		this.tries = 0;
		const fits = this.fitSecrets(0, 0);
		this.knowledge.steps += this.tries + this.length;
		if (fits) return this.witness();
		return this.tries > mostTries ? undefined : false;
	}

	private arrange(facts: readonly number[], cell: Cell): void {
		const {frame, known, traps} = this.knowledge;
		readBy.fill(0);
		this.slots = 0;
		this.usesCount = false;
		for (const fact of facts) {
			this.usesCount ||= fact === frame.count;
			if (fact === frame.count) continue;
			const slot = this.slots++;
			const tiles = this.tilesOf[fact]!;
			slotFacts[slot] = fact;
			slotKnown[slot] = known[fact]!;
			slotTraps[slot] = traps[fact]!;
			for (let at = 0; at < tiles.length; at++) {
				readBy[tiles[at]!]! |= 1 << slot;
				bits[tiles[at]! * mostFitted + slot] = this.bitsOf[fact]![at]!;
			}
		}
		values.fill(undecided);
		order[0] = cell;
		this.first = 1 - this.model.traps[cell]!;
		this.length = 1;
		for (let slot = 0; slot < this.slots; slot++) {
			for (const tile of this.tilesOf[slotFacts[slot]!]!) {
				const isFirstOfMany = lowestBit(readBy[tile]!) === slot && readBy[tile] !== 1 << slot;
				if (isFirstOfMany && tile !== cell) order[this.length++] = tile;
			}
		}
		this.shared = this.length;
		for (let slot = 0; slot < this.slots; slot++) {
			for (const tile of this.tilesOf[slotFacts[slot]!]!) {
				if (readBy[tile] === 1 << slot && tile !== cell) order[this.length++] = tile;
			}
		}
	}

	private fitSecrets(slot: number, taken: number): boolean {
		const {knowledge, domains, model} = this;
		const {frame, tables, unknowns, tilesLeft, trapsLeft} = knowledge;
		if (slot === this.slots) {
			if (!this.fitTiles(0, trapsLeft, tilesLeft - trapsLeft)) return false;
			if (domains.length === 0) return true;
			this.secrets = model.secrets.slice();
			return matchSecrets(domains, frame.exclusive, this.secrets) || this.takeBack();
		}
		const fact = slotFacts[slot]!;
		const unknown = unknowns[fact]!;
		if (unknown < 0) {
			slotTables[slot] = tables[fact]![0]!;
			return this.fitSecrets(slot + 1, taken);
		}
		const domain = domains[unknown]!;
		let fits = false;
		for (let left = domain & (domain - 1) ? domain & ~(taken & frame.exclusive) : domain; left !== 0 && !fits; ) {
			const bit = left & (1 << model.secrets[unknown]!) || left & -left;
			left &= ~bit;
			domains[unknown] = bit;
			slotTables[slot] = tables[fact]![lowestBit(bit)]!;
			const isPossible = slotTables[slot]!.forced(slotKnown[slot]!, slotTraps[slot]!) !== broken;
			fits = isPossible && ++this.tries <= mostTries && this.fitSecrets(slot + 1, taken | bit);
		}
		domains[unknown] = domain;
		return fits;
	}

	private takeBack(): false {
		for (let slot = 0; slot < this.slots; slot++) {
			slotKnown[slot] = this.knowledge.known[slotFacts[slot]!]!;
			slotTraps[slot] = this.knowledge.traps[slotFacts[slot]!]!;
		}
		return false;
	}

	/** Whether the count leaves enough traps and safe tiles. Once facts share no free tile, their needs add up. */
	private canAfford(at: number, traps: number, safe: number): boolean {
		let [spareTraps, spareSafe] = [traps, safe];
		for (let slot = 0; at >= this.shared && slot < this.slots; slot++) {
			spareTraps -= slotTables[slot]!.fewest(slotKnown[slot]!, slotTraps[slot]!, 1);
			spareSafe -= slotTables[slot]!.fewest(slotKnown[slot]!, slotTraps[slot]!, 0);
		}
		return spareTraps >= 0 && spareSafe >= 0;
	}

	private fitTiles(at: number, traps: number, safe: number): boolean {
		if (this.usesCount && !this.canAfford(at, traps, safe)) return false;
		if (at === this.length) return true;
		if (++this.tries > mostTries) return false;
		const tile = order[at]!;
		let value = at === 0 ? this.first : this.model.traps[tile]!;
		for (let turns = at === 0 ? 1 : 2; turns > 0; turns--, value ^= 1) {
			let fits = true;
			for (let left = readBy[tile]!; left !== 0; left &= left - 1) {
				const slot = lowestBit(left);
				const bit = bits[tile * mostFitted + slot]!;
				slotKnown[slot]! |= bit;
				slotTraps[slot] = value ? slotTraps[slot]! | bit : slotTraps[slot]! & ~bit;
				fits &&= slotTables[slot]!.forced(slotKnown[slot]!, slotTraps[slot]!) !== broken;
			}
			values[tile] = value;
			if (fits && this.fitTiles(at + 1, traps - value, safe - 1 + value)) return true;
		}
		for (let left = readBy[tile]!; left !== 0; left &= left - 1) {
			const slot = lowestBit(left);
			slotKnown[slot]! &= ~bits[tile * mostFitted + slot]!;
			slotTraps[slot]! &= ~bits[tile * mostFitted + slot]!;
		}
		return false;
	}

	/** The count is made up on other tiles: on any, if it is one of the facts, or else on those that nothing reads. */
	private witness(): Witness {
		const {traps} = this.model;
		const flipped: Cell[] = [];
		let surplus = 0;
		for (let at = 0; at < this.length; at++) {
			const change = values[order[at]!]! - traps[order[at]!]!;
			if (change !== 0) flipped.push(order[at]!);
			surplus += change;
		}
		for (let at = this.tiles.length - 1; at >= 0 && surplus !== 0; at--) {
			const tile = this.tiles[at]!;
			if (!this.usesCount && this.crowding[tile]! > 0) break;
			if (values[tile] !== undecided || traps[tile] !== (surplus > 0 ? 1 : 0)) continue;
			flipped.push(tile);
			surplus -= Math.sign(surplus);
		}
		return {flipped, secrets: this.secrets};
	}
}
