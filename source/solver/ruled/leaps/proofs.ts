import type {Cell} from '../../../board/grid.js';
import {filled, type Knowledge, undecided} from '../engine/knowledge.js';
import type {Model} from '../search/few-facts.js';
import {Layouts} from '../search/layouts.js';
import {Fitter, mostFitted} from './fitter.js';
import {Breaches, type Witness} from './witness.js';

/** Some facts, and all that they show together. */
export type Shown = {
	readonly facts: readonly number[];
	readonly safe: readonly Cell[];
	readonly traps: readonly Cell[];
};

/** The facts that one witness breaks. Every proof that it contradicts must have one of them. */
type Need = readonly number[];

/** A question to the complete search that takes more steps than this is given up, and its facts prove nothing.
 * Hard ones take a tenth of it. */
export const stepsPerQuestion = 400_000;
/** What it costs to set a complete search up, and each of its steps, in looks at a fact. */
const costs = {search: 1_000, literal: 8};

/**
 * Proofs in one position. A layout that has a trap on a safe tile breaks some facts, and every proof of that tile has
 * one of those. So a shortest proof is a smallest set that meets all such needs, and each set that fails adds a need.
 */
export class Proofs {
	/**
	 * Proofs of one length are sought below each of these fact numbers in turn: clues alone, then all but the law as a
	 * whole, then all. So the easiest come first, and a player can foresee which kinds are named.
	 */
	readonly ceilings: readonly number[];
	private readonly fitter: Fitter;
	private readonly breaches: Breaches;
	/** For each tile, the needs found so far. */
	private readonly needs: Need[][];
	private readonly isInDoubt: number[];
	private readonly isBarred: number[];
	private ceiling = 0;
	/** One search serves all questions under the law as a whole. Of the others, the latest is kept. */
	private lawful: Layouts | undefined;
	private local: {name: string; layouts: Layouts} | undefined;
	/** The facts that the last proof rested on, where the complete search found it. */
	private used: ReadonlySet<number> | undefined;

	/** `facts` are those that may be used: every live one, but for the law as a whole, which may be left out. */
	constructor(
		private readonly knowledge: Knowledge,
		private readonly model: Model,
		private readonly facts: readonly number[],
	) {
		const {area, wholeLaw} = knowledge.frame;
		this.ceilings = [area, wholeLaw, ...(facts.includes(wholeLaw) ? [wholeLaw + 1] : [])];
		this.fitter = new Fitter(knowledge, model, facts);
		this.breaches = new Breaches(knowledge, model, facts);
		this.needs = knowledge.frame.beside.map(() => []);
		this.isInDoubt = filled(area, 0);
		this.isBarred = filled(wholeLaw + 1, 0);
	}

	/** Whether some layout that fits all the facts is known to differ from the model here. */
	doubts(cell: Cell): boolean {
		return this.isInDoubt[cell] === 1;
	}

	/** Takes note of a layout that fits all the facts. */
	admit({traps}: Model): void {
		for (const tile of this.differences(traps)) this.isInDoubt[tile] = 1;
	}

	/** A proof of at most so many facts, all numbered below `ceiling`. It is the shortest if fewer have been tried. */
	within(cell: Cell, most: number, ceiling: number): number[] | undefined {
		const facts: number[] = [];
		this.ceiling = ceiling;
		return this.extend(cell, facts, [...this.needs[cell]!], most) ? facts : undefined;
	}

	/** The other proofs that are as short as this shortest one, as far as so many searches find them. */
	rivals(cell: Cell, known: readonly number[], searches: number): (readonly number[])[] {
		const {wholeLaw} = this.knowledge.frame;
		const ceiling = wholeLaw + Number(known.includes(wholeLaw));
		const found = [known];
		// Any other proof lacks some fact of each that is known, so those are barred in turn.
		const bans: number[][] = [[]];
		for (let [at, left] = [0, searches]; at < bans.length && left > 0; at++) {
			const banned = bans[at]!;
			let proof = found.find(facts => !facts.some(fact => banned.includes(fact)));
			if (!proof) {
				left--;
				for (const fact of banned) this.isBarred[fact] = 1;
				proof = this.within(cell, known.length, ceiling);
				this.isBarred.fill(0);
				if (proof) found.push(proof);
			}
			for (const fact of proof ?? []) bans.push([...banned, fact]);
		}
		return found.slice(1);
	}

	/** From facts that prove a cell, some that do so with none to spare. Those that are hardest to follow go first. */
	trimmed(cell: Cell, enough: readonly number[]): number[] {
		const {firstPiece, count, wholeLaw} = this.knowledge.frame;
		const isPiece = (fact: number): boolean => fact >= firstPiece && fact < count;
		let facts = enough.toSorted((a, b) => a - b);
		for (const fact of facts.toReversed()) {
			const fewer = facts.filter(other => other !== fact);
			if (fewer.length === facts.length) continue;
			if (this.proves(fewer, cell))
				facts = fewer.filter(other => other === wholeLaw || (this.used?.has(other) ?? true));
			// The law as a whole includes its pieces.
			else if (fact === wholeLaw) facts = facts.filter(other => !isPiece(other));
		}
		return facts;
	}

	shownBy(facts: readonly number[]): Shown {
		const {knowledge, model} = this;
		const read = new Set(facts.flatMap(fact => knowledge.frame.tiles[fact]!));
		const sure = [...read].filter(tile => knowledge.values[tile] === undecided && this.proves(facts, tile));
		sure.sort((a, b) => a - b);
		return {
			facts: facts.toSorted((a, b) => a - b),
			safe: sure.filter(tile => model.traps[tile] === 0),
			traps: sure.filter(tile => model.traps[tile] === 1),
		};
	}

	private proves(facts: readonly number[], cell: Cell): boolean {
		if (this.doubts(cell)) return false;
		return this.needs[cell]!.every(need => need.some(fact => facts.includes(fact))) && this.ask(facts, cell);
	}

	/** `open` holds the cell's needs that `facts` do not meet. */
	private extend(cell: Cell, facts: number[], open: Need[], most: number): boolean {
		const {isBarred} = this;
		const needs = this.needs[cell]!;
		let seen = needs.length;
		if (open.length === 0 && !this.doubts(cell) && this.ask(facts, cell)) return true;
		if (facts.length === most) return false;
		while (seen < needs.length) open.push(needs[seen++]!);
		const choices = this.fewestChoices(open);
		let isProven = false;
		for (const fact of choices) {
			if (this.doubts(cell)) break;
			// A need that was found further down is not met by these facts either.
			while (seen < needs.length) open.push(needs[seen++]!);
			this.knowledge.steps += open.length;
			const isLast = facts.length + 1 === most;
			if (!isLast || open.every(need => need.includes(fact))) {
				facts.push(fact);
				isProven = this.extend(cell, facts, isLast ? [] : open.filter(need => !need.includes(fact)), most);
				if (isProven) break;
				facts.pop();
			}
			// Every set with this fact has now been tried.
			isBarred[fact] = 1;
		}
		for (const fact of choices) isBarred[fact] = 0;
		return isProven;
	}

	private fewestChoices(open: readonly Need[]): number[] {
		const {isBarred, ceiling} = this;
		let best: Need = [];
		let fewest = Number.POSITIVE_INFINITY;
		for (const need of open) {
			let choices = 0;
			for (let at = 0; at < need.length && choices < fewest; at++) {
				if (need[at]! < ceiling && !isBarred[need[at]!]) choices++;
			}
			if (choices >= fewest) continue;
			best = need;
			fewest = choices;
		}
		return best.filter(fact => fact < ceiling && !isBarred[fact]);
	}

	/** Whether the facts give the cell its value in the model. If not, the witness is noted for each tile that it flips. */
	private ask(facts: readonly number[], cell: Cell): boolean {
		this.used = undefined;
		const {wholeLaw} = this.knowledge.frame;
		const isWhole = facts.includes(wholeLaw);
		const local = isWhole ? facts.filter(fact => fact !== wholeLaw) : facts;
		let witness = local.length <= mostFitted ? this.fitter.fit(local, cell) : undefined;
		let need = witness ? this.breaches.of(witness) : [];
		// A layout that was fitted without the law often keeps it all the same.
		if (witness === undefined || (isWhole && need.includes(wholeLaw))) {
			witness = this.search(facts, cell);
			need = witness ? this.breaches.of(witness) : [];
		}
		if (!witness) return witness === false;
		for (const tile of witness.flipped) {
			this.needs[tile]!.push(need);
			if (need.length === 0) this.isInDoubt[tile] = 1;
		}
		return false;
	}

	private search(facts: readonly number[], cell: Cell): Witness | false | undefined {
		const {knowledge, model} = this;
		const {firstPiece, count, wholeLaw} = knowledge.frame;
		const other = 1 - model.traps[cell]!;
		const isWhole = facts.includes(wholeLaw);
		if (isWhole) {
			const optional = this.facts.filter(fact => fact < firstPiece || fact === count);
			this.lawful ??= new Layouts(knowledge, this.facts, model, optional);
		} else if (this.local?.name !== String(facts)) {
			this.local = {name: String(facts), layouts: new Layouts(knowledge, facts, model)};
		}
		const layouts = isWhole ? this.lawful! : this.local!.layouts;
		const {steps} = layouts;
		const fits = isWhole
			? layouts.allowsUnder(facts, cell, other, stepsPerQuestion)
			: layouts.allows(cell, other, stepsPerQuestion);
		knowledge.steps += costs.search + (layouts.steps - steps) * costs.literal;
		if (fits === false) this.used = isWhole ? new Set(layouts.core()) : layouts.used;
		if (!fits) return fits;
		const {traps, secrets} = layouts.model();
		return {flipped: this.differences(traps), secrets};
	}

	private differences(traps: ArrayLike<number>): Cell[] {
		return this.knowledge.frame.floor.filter(tile => traps[tile] !== this.model.traps[tile]);
	}
}
