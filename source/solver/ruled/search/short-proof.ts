import type {Cell} from '../../../board/grid.js';
import {type Deduction, type Knowledge, undecided} from '../engine/knowledge.js';
import {FewFacts, type Model, type Supposition} from './few-facts.js';

/** Steps that may still be spent. Whoever spends them lowers `left`. */
export type Budget = {left: number};

const fewestFacts = 3;

/**
 * Finds the fewest facts that refute a supposition. A layout that fits some facts and the supposition breaks others,
 * and any proof must add one of those: so the search branches on them alone, and they are few.
 */
class ShortProofs {
	readonly few: FewFacts;
	/** Tiles that some layout fitting all the facts has otherwise than the model. */
	private readonly isInDoubt: Uint8Array;
	private readonly isBarred: Uint8Array;
	/** Whether the last search met its limit on facts, so that a higher limit could succeed. */
	private wasCut = false;

	constructor(
		private readonly knowledge: Knowledge,
		private readonly model: Model,
		private readonly steps: number,
	) {
		this.few = new FewFacts(knowledge, model);
		this.isInDoubt = new Uint8Array(knowledge.frame.area);
		this.isBarred = new Uint8Array(knowledge.frame.wholeLaw);
	}

	shortest(suppositions: readonly Supposition[], most: number): number[] | undefined {
		let open = suppositions;
		for (let limit = fewestFacts; limit <= most; limit++) {
			const deeper: Supposition[] = [];
			for (const supposition of open) {
				const facts: number[] = [];
				this.wasCut = false;
				if (this.refute(supposition, facts, limit)) return facts;
				if (this.wasCut) deeper.push(supposition);
			}
			open = deeper;
		}
		return undefined;
	}

	private refute(supposition: Supposition, facts: number[], limit: number): boolean {
		const {few, isInDoubt, isBarred} = this;
		if (few.steps > this.steps || (!supposition.isSecret && isInDoubt[supposition.index])) return false;
		if (!few.canHold(facts, supposition)) return true;
		if (facts.length === limit) {
			this.wasCut = true;
			return false;
		}
		const broken = few.brokenFacts();
		if (broken.length === 0) for (const tile of few.strayTiles()) isInDoubt[tile] = 1;
		const choices = broken.filter(fact => !isBarred[fact]);
		let isRefuted = false;
		for (const fact of choices) {
			facts.push(fact);
			isRefuted = this.refute(supposition, facts, limit);
			if (isRefuted) break;
			facts.pop();
			// Every set with this fact has now been tried.
			isBarred[fact] = 1;
		}
		for (const fact of choices) isBarred[fact] = 0;
		return isRefuted;
	}

	against(cell: Cell): Supposition {
		return {isSecret: false, index: cell, value: 1 - this.model.traps[cell]!};
	}

	/** Each other value that these unknowns may have. */
	againstSecrets(unknowns: Iterable<number>): Supposition[] {
		const suppositions: Supposition[] = [];
		for (const index of unknowns) {
			const others = this.knowledge.domains[index]! & ~(1 << this.model.secrets[index]!);
			for (let value = 0; others >> value !== 0; value++) {
				if ((others >> value) & 1) suppositions.push({isSecret: true, index, value});
			}
		}
		return suppositions;
	}

	/** All that these facts show together. */
	conclude(facts: readonly number[]): Deduction {
		const {knowledge, model, few} = this;
		const tiles = [...new Set(facts.flatMap(fact => knowledge.frame.tiles[fact]!))];
		const sure = tiles.filter(tile => knowledge.values[tile] === undecided && !few.canHold(facts, this.against(tile)));
		const domains = knowledge.domains.slice();
		for (const supposition of this.againstSecrets(domains.keys())) {
			if (!few.canHold(facts, supposition)) domains[supposition.index]! &= ~(1 << supposition.value);
		}
		const safe = sure.filter(tile => model.traps[tile] === 0);
		return {facts, safe, traps: sure.filter(tile => model.traps[tile] === 1), domains, isDeep: true};
	}
}

/** Undecided tiles that a clue or a total reads, or that lie in a piece of the law with a decided tile. */
function frontierOf({frame, values, known, tables}: Knowledge): Cell[] {
	const isNear = (fact: number, at: number): boolean =>
		at % 2 === 0 && tables[fact] !== undefined && (fact < frame.firstPiece || known[fact] !== 0);
	return frame.floor.filter(tile => values[tile] === undecided && frame.readers[tile]!.some(isNear));
}

/**
 * A step of the fewest facts, and at most `most`, once no pair shows anything: about `cell` if that is given, or else
 * about anything. It leaves out the law as a whole, and the count until few tiles are left.
 */
export function shortProof(
	knowledge: Knowledge,
	model: Model,
	most: number,
	budget: Budget,
	cell?: Cell,
): Deduction | undefined {
	const proofs = new ShortProofs(knowledge, model, budget.left);
	const tiles = cell === undefined ? frontierOf(knowledge).sort((a, b) => model.traps[a]! - model.traps[b]!) : [cell];
	const unknowns = cell === undefined ? knowledge.unknowns.filter(unknown => unknown >= 0) : [];
	const suppositions = [...tiles.map(tile => proofs.against(tile)), ...proofs.againstSecrets(new Set(unknowns))];
	const facts = proofs.shortest(suppositions, most);
	const deduction = facts && proofs.conclude(facts);
	budget.left -= proofs.few.steps;
	return deduction;
}
