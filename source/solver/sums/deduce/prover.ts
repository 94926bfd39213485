import type {Cell} from '../../../board/grid.js';
import type {Web} from './web.js';

export const noClue = -1;

/** A stack of clues that holds each at most once. */
class Agenda {
	size = 0;
	private readonly clues: Int32Array;
	private readonly holds: Uint8Array;

	constructor(clueCount: number) {
		this.clues = new Int32Array(clueCount);
		this.holds = new Uint8Array(clueCount);
	}

	add(clue: number): void {
		if (this.holds[clue]) return;
		this.holds[clue] = 1;
		this.clues[this.size++] = clue;
	}

	take(): number {
		const clue = this.clues[--this.size]!;
		this.holds[clue] = 0;
		return clue;
	}

	clear(): void {
		while (this.size > 0) this.take();
	}
}

/**
 * Keeps the lowest and highest weight that each cell can have, and narrows them from one clue or from two.
 * A clue is looked at again only when one of its cells has changed.
 */
export class Prover {
	readonly web: Web;
	readonly low: Uint8Array;
	readonly high: Uint8Array;
	readonly isShown: Uint8Array;
	/** What a shown clue still needs beyond the lowest weights of its cells. */
	readonly need: Int32Array;
	/** How much its cells can hold beyond their lowest weights. */
	readonly room: Int32Array;
	/** Cells whose highest weight has come down to `strength`, for the caller to take. */
	readonly safe: Cell[] = [];
	strength = 0;
	isContradicted = false;
	private widestSpan = 1;
	private readonly singles: Agenda;
	private readonly pairs: Agenda;
	private readonly sharedRoom: Int32Array;
	private readonly partners: Int32Array;

	constructor(web: Web) {
		this.web = web;
		this.low = new Uint8Array(web.area);
		this.high = new Uint8Array(web.area);
		this.isShown = new Uint8Array(web.clueCount);
		this.need = new Int32Array(web.clueCount);
		this.room = new Int32Array(web.clueCount);
		this.singles = new Agenda(web.clueCount);
		this.pairs = new Agenda(web.clueCount);
		this.sharedRoom = new Int32Array(web.clueCount);
		this.partners = new Int32Array(web.clueCount);
	}

	/** Forgets everything: no clue is shown, and each hidden cell, by default every cell, may weigh up to `heaviest`. */
	reset(heaviest: number, hidden?: readonly Cell[]): void {
		this.low.fill(0);
		this.high.fill(hidden ? 0 : heaviest);
		for (const cell of hidden ?? []) this.high[cell] = heaviest;
		this.isShown.fill(0);
		this.safe.length = 0;
		this.isContradicted = false;
		this.widestSpan = heaviest;
		this.singles.clear();
		this.pairs.clear();
	}

	/** Shows a clue, or shows it again with another sum. */
	show(clue: number, sum: number): void {
		const {low, high} = this;
		const {cells, firstCell} = this.web;
		let need = sum;
		let room = 0;
		for (let link = firstCell[clue]!, end = firstCell[clue + 1]!; link < end; link++) {
			const cell = cells[link]!;
			need -= low[cell]!;
			room += high[cell]! - low[cell]!;
		}
		this.isShown[clue] = 1;
		this.revise(clue, need, room);
	}

	hide(clue: number): void {
		this.isShown[clue] = 0;
		this.room[clue] = 0;
	}

	narrow(cell: Cell, low: number, high: number): void {
		const {clues, firstClue} = this.web;
		const {isShown, need, room} = this;
		const raised = low - this.low[cell]!;
		const lost = raised + this.high[cell]! - high;
		if (lost === 0) return;
		if (high <= this.strength && this.high[cell]! > this.strength) this.safe.push(cell);
		this.low[cell] = low;
		this.high[cell] = high;
		for (let link = firstClue[cell]!, end = firstClue[cell + 1]!; link < end; link++) {
			const clue = clues[link]!;
			if (isShown[clue]) this.revise(clue, need[clue]! - raised, room[clue]! - lost);
		}
	}

	/** Draws all that single clues prove. */
	applySingles(): void {
		while (this.singles.size > 0 && !this.isContradicted) {
			const clue = this.singles.take();
			if (this.room[clue]! > 0) this.bound(clue, noClue, this.room[clue]!, this.need[clue]!, this.need[clue]!);
		}
	}

	/** Draws one conclusion from two clues together, and says whether there was any. */
	applyPair(): boolean {
		while (this.pairs.size > 0 && !this.isContradicted) {
			const clue = this.pairs.take();
			if (this.room[clue]! > 0 && this.compareWithPartners(clue)) {
				this.pairs.add(clue);
				return true;
			}
		}
		return false;
	}

	applySinglesAndPairs(): void {
		do this.applySingles();
		while (this.applyPair());
	}

	/** Acts on what `_clue` proves, with the help of `_partner`, and says whether anything has changed. */
	protected conclude(cell: Cell, low: number, high: number, _clue: number, _partner: number): boolean {
		this.narrow(cell, low, high);
		return true;
	}

	private revise(clue: number, need: number, room: number): void {
		this.need[clue] = need;
		this.room[clue] = room;
		if (need < 0 || need > room) this.isContradicted = true;
		if (room === 0) return;
		if (need < this.widestSpan || room - need < this.widestSpan) this.singles.add(clue);
		this.pairs.add(clue);
	}

	private compareWithPartners(clue: number): boolean {
		const {cells, firstCell, clues, firstClue} = this.web;
		const {low, high, isShown, sharedRoom, partners} = this;
		let count = 0;
		for (let link = firstCell[clue]!, end = firstCell[clue + 1]!; link < end; link++) {
			const cell = cells[link]!;
			const span = high[cell]! - low[cell]!;
			if (span === 0) continue;
			for (let back = firstClue[cell]!, last = firstClue[cell + 1]!; back < last; back++) {
				const partner = clues[back]!;
				if (!isShown[partner] || partner === clue) continue;
				if (sharedRoom[partner] === 0) partners[count++] = partner;
				sharedRoom[partner]! += span;
			}
		}

		let hasChanged = false;
		for (let index = 0; index < count; index++) {
			const partner = partners[index]!;
			const shared = sharedRoom[partner]!;
			sharedRoom[partner] = 0;
			hasChanged ||= this.compare(clue, partner, shared) || this.compare(partner, clue, shared);
		}
		return hasChanged;
	}

	/** The partner limits what the shared cells hold, and so what is left for the clue's other cells. */
	private compare(clue: number, partner: number, shared: number): boolean {
		const ownRoom = this.room[clue]! - shared;
		const least = this.need[clue]! - this.need[partner]!;
		const most = least + this.room[partner]! - shared;
		if (most < 0 || least > ownRoom) {
			this.isContradicted = true;
			return false;
		}
		const isTight = most < this.widestSpan || ownRoom - least < this.widestSpan;
		return ownRoom > 0 && isTight && this.bound(clue, partner, ownRoom, least, most);
	}

	/** Narrows the cells of a clue that the partner does not count, which hold from `least` to `most` of `room`. */
	private bound(clue: number, partner: number, room: number, least: number, most: number): boolean {
		const {cells, firstCell} = this.web;
		const spare = room - least;
		let hasChanged = false;
		for (let link = firstCell[clue]!, end = firstCell[clue + 1]!; link < end; link++) {
			const cell = cells[link]!;
			const low = this.low[cell]!;
			const high = this.high[cell]!;
			if (high - low <= most && high - low <= spare) continue;
			if (partner !== noClue && this.counts(partner, cell)) continue;
			if (this.conclude(cell, Math.max(low, high - spare), Math.min(high, low + most), clue, partner)) {
				hasChanged = true;
			}
		}
		return hasChanged;
	}

	private counts(clue: number, cell: Cell): boolean {
		const {clues, firstClue} = this.web;
		for (let link = firstClue[cell]!; link < firstClue[cell + 1]!; link++) {
			if (clues[link] === clue) return true;
		}
		return false;
	}
}
