import type {Cell} from '../../../board/grid.js';
import {bitCount} from '../../../board/rules/shape.js';
import {filled, type Knowledge, undecided} from '../engine/knowledge.js';
import {newsIn} from '../engine/singles.js';
import {broken, lowestBit, trapShift} from '../engine/table.js';

/** A set of facts is a mask over those that the probe has used, so they must fit in its bits. */
const mostUsed = 28;

/** Supposes a tile's value and follows single facts to a contradiction, as a player does with a pencil. */
export class Probe {
	/** Facts looked at so far. */
	steps = 0;
	private readonly values: number[];
	private readonly known: number[];
	private readonly traps: number[];
	/** For each tile that the supposition decides, the facts that it took. */
	private readonly grounds: number[];
	private trail: Cell[] = [];
	private used: number[] = [];

	constructor(
		private readonly knowledge: Knowledge,
		private readonly isLive: readonly number[],
	) {
		this.values = knowledge.values.slice();
		this.known = knowledge.known.slice();
		this.traps = knowledge.traps.slice();
		this.grounds = filled(knowledge.frame.area, 0);
	}

	/** At most `most` facts under which the tile cannot have the value, if this way finds some. */
	refute(cell: Cell, value: number, most: number): number[] | undefined {
		const {knowledge, trail, used} = this;
		this.decide(cell, value, 0);
		const grounds = this.follow(most) || this.checkWhole(most);
		for (const tile of trail) {
			this.values[tile] = undecided;
			const readers = knowledge.frame.readers[tile]!;
			for (let at = 0; at < readers.length; at += 2) {
				this.known[readers[at]!]! &= ~readers[at + 1]!;
				this.traps[readers[at]!]! &= ~readers[at + 1]!;
			}
		}
		[this.trail, this.used] = [[], []];
		return grounds === 0 ? undefined : used.filter((_, index) => (grounds >> index) & 1);
	}

	private decide(tile: Cell, value: number, grounds: number): void {
		this.values[tile] = value;
		this.grounds[tile] = grounds;
		this.trail.push(tile);
		const readers = this.knowledge.frame.readers[tile]!;
		for (let at = 0; at < readers.length; at += 2) {
			this.known[readers[at]!]! |= readers[at + 1]!;
			if (value === 1) this.traps[readers[at]!]! |= readers[at + 1]!;
		}
	}

	private bitOf(fact: number): number {
		const index = this.used.indexOf(fact);
		return 1 << (index < 0 ? this.used.push(fact) - 1 : index);
	}

	private groundsOf(tiles: readonly Cell[], fact: number): number {
		let grounds = this.bitOf(fact);
		for (const tile of tiles) {
			if (this.knowledge.values[tile] === undecided && this.values[tile] !== undecided) grounds |= this.grounds[tile]!;
		}
		return grounds;
	}

	/** The grounds of a contradiction among the local facts, or 0. */
	private follow(most: number): number {
		const {knowledge, known, traps, trail} = this;
		const {frame} = knowledge;
		for (let next = 0; next < trail.length; next++) {
			const readers = frame.readers[trail[next]!]!;
			for (let at = 0; at < readers.length && this.used.length < mostUsed; at += 2) {
				const fact = readers[at]!;
				if (!this.isLive[fact]) continue;
				this.steps++;
				let answer = broken;
				for (let left = knowledge.domainOf(fact); left !== 0; left &= left - 1) {
					answer &= knowledge.tables[fact]![lowestBit(left)]!.forced(known[fact]!, traps[fact]!);
				}
				const news = newsIn(answer, known[fact]!);
				if (news === 0 && answer !== broken) continue;
				const grounds = this.groundsOf(frame.tiles[fact]!, fact);
				if (bitCount(grounds) > most) continue;
				if (answer === broken) return grounds;
				for (let left = news; left !== 0; left &= left - 1) {
					const bit = lowestBit(left);
					this.decide(frame.tiles[fact]![bit % trapShift]!, bit < trapShift ? 0 : 1, grounds);
				}
			}
		}
		return 0;
	}

	/** The grounds of a contradiction with the count, or with the law as a whole; or 0. */
	private checkWhole(most: number): number {
		const {knowledge, values, trail} = this;
		const {frame, trapsLeft, tilesLeft} = knowledge;
		let grounds = 0;
		const traps = trail.filter(tile => values[tile] === 1);
		const safe = trail.filter(tile => values[tile] === 0);
		if (traps.length > trapsLeft) grounds = this.groundsOf(traps, frame.count);
		else if (safe.length > tilesLeft - trapsLeft) grounds = this.groundsOf(safe, frame.count);
		else if (frame.rules.law?.breach) {
			this.steps += frame.area / 2;
			const breach = frame.rules.law.breach(frame.shape, values, 0);
			if (breach) grounds = this.groundsOf(breach, frame.wholeLaw);
		}
		return bitCount(grounds) > most ? 0 : grounds;
	}
}
