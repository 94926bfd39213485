import type {Cell} from '../../../board/grid.js';
import {maskOf} from '../../../board/rules/shape.js';
import {filled, type Knowledge} from '../engine/knowledge.js';
import {broken} from '../engine/table.js';
import type {Model} from '../search/few-facts.js';

/** A layout, told by the tiles on which it differs from a model of all the facts. */
export type Witness = {readonly flipped: readonly Cell[]; readonly secrets: number[]};

/** Finds which of some facts a witness breaks. */
export class Breaches {
	private readonly isAsked: number[];
	/** For each local fact, its traps in the model, and those of its tiles that the witness at hand flips. */
	private readonly masks: number[];
	private readonly flips: number[];
	private readonly secretFacts: readonly number[];

	constructor(
		private readonly knowledge: Knowledge,
		private readonly model: Model,
		facts: readonly number[],
	) {
		const {frame, unknowns} = knowledge;
		this.isAsked = filled(frame.wholeLaw + 1, 0);
		this.masks = filled(frame.count, 0);
		this.flips = filled(frame.count, 0);
		this.secretFacts = facts.filter(fact => fact < frame.area && unknowns[fact]! >= 0);
		for (const fact of facts) {
			this.isAsked[fact] = 1;
			if (fact < frame.count) this.masks[fact] = maskOf(frame.tiles[fact]!, model.traps);
		}
	}

	of({flipped, secrets}: Witness): number[] {
		const {knowledge, model, flips, isAsked} = this;
		const {frame, unknowns, tables} = knowledge;
		const suspects: number[] = [];
		let surplus = 0;
		for (const tile of flipped) {
			surplus += model.traps[tile] ? -1 : 1;
			const readers = frame.readers[tile]!;
			for (let at = 0; at < readers.length; at += 2) {
				const fact = readers[at]!;
				if (!isAsked[fact]) continue;
				if (flips[fact] === 0) suspects.push(fact);
				flips[fact]! |= readers[at + 1]!;
			}
		}
		for (const fact of this.secretFacts) {
			if (flips[fact] === 0 && secrets[unknowns[fact]!] !== model.secrets[unknowns[fact]!]) suspects.push(fact);
		}
		knowledge.steps += suspects.length;
		const facts: number[] = [];
		let breaksPiece = false;
		for (const fact of suspects) {
			const table = tables[fact]![unknowns[fact]! < 0 ? 0 : secrets[unknowns[fact]!]!]!;
			if (table.forced((1 << frame.tiles[fact]!.length) - 1, this.masks[fact]! ^ flips[fact]!) === broken) {
				facts.push(fact);
				breaksPiece ||= fact >= frame.firstPiece;
			}
			flips[fact] = 0;
		}
		if (surplus !== 0) facts.push(frame.count);
		if (isAsked[frame.wholeLaw] && (breaksPiece || this.breaksWhole(flipped))) facts.push(frame.wholeLaw);
		return facts;
	}

	private breaksWhole(flipped: readonly Cell[]): boolean {
		const {rules, shape, area} = this.knowledge.frame;
		const traps = Array.from(this.model.traps);
		for (const tile of flipped) traps[tile]! ^= 1;
		this.knowledge.steps += area;
		return rules.law!.breach!(shape, traps, 0) !== undefined;
	}
}
