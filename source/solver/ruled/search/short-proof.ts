import type {Cell} from '../../../board/grid.js';
import {type Deduction, filled, type Knowledge, undecided} from '../engine/knowledge.js';
import {FewFacts, type Model, mostCountedTiles, type Supposition} from './few-facts.js';
import {Probe} from './probe.js';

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
	private readonly isInDoubt: number[];
	private readonly isBarred: number[];
	/** Whether the last search met its limit on facts, so that a higher limit could succeed. */
	private wasCut = false;
	private steps = 0;

	constructor(
		private readonly knowledge: Knowledge,
		private readonly model: Model,
	) {
		this.few = new FewFacts(knowledge, model);
		this.isInDoubt = filled(knowledge.frame.area, 0);
		this.isBarred = filled(knowledge.frame.wholeLaw, 0);
	}

	shortest(suppositions: readonly Supposition[], most: number, steps: number): number[] | undefined {
		this.steps = steps;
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
		if (few.steps >= this.steps || (!supposition.isSecret && isInDoubt[supposition.index])) return false;
		if (!few.canHold(facts, supposition)) return true;
		if (facts.length === limit) return false;
		const broken = few.brokenFacts();
		if (broken.length === 0) for (const tile of few.strayTiles()) isInDoubt[tile] = 1;
		let choices = broken.filter(fact => !isBarred[fact]);
		if (facts.length === limit - 1 && choices.length > 0) {
			this.wasCut = true;
			choices = choices.filter(fact => !few.mendsAlone(fact));
		}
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

/** The most facts in a step, and the steps to spend on the search: where a probe has found nothing, and to better it. */
export type Effort = {readonly facts: number; readonly finding: number; readonly shortening: number};

export const forHints: Effort = {facts: 8, finding: 50_000, shortening: 15_000};

/**
 * A step of few facts, once no pair shows anything: about `cell` if that is given, or else about anything. Probes come
 * first, as they are quick and easy to follow. Given steps enough, no set of local facts is smaller.
 */
export function shortProof(
	knowledge: Knowledge,
	model: Model,
	effort: Effort,
	budget: Budget,
	cell?: Cell,
): Deduction | undefined {
	const {frame} = knowledge;
	const proofs = new ShortProofs(knowledge, model);
	const tiles = cell === undefined ? frontierOf(knowledge).sort((a, b) => model.traps[a]! - model.traps[b]!) : [cell];
	const probe = new Probe(knowledge, proofs.few.isLive);
	let probed: Deduction | undefined;
	let most = effort.facts;
	for (const tile of tiles) {
		const facts = most < fewestFacts ? undefined : probe.refute(tile, 1 - model.traps[tile]!, most);
		if (!facts) continue;
		probed = {facts, safe: model.traps[tile] ? [] : [tile], traps: model.traps[tile] ? [tile] : [], isDeep: true};
		most = facts.length - 1;
	}
	const unknowns = cell === undefined ? knowledge.unknowns.filter(unknown => unknown >= 0) : [];
	const suppositions = [...tiles.map(tile => proofs.against(tile)), ...proofs.againstSecrets(new Set(unknowns))];
	const facts = proofs.shortest(suppositions, most, probed ? effort.shortening : effort.finding) ?? probed?.facts;
	const isLocal = facts?.every(fact => fact < frame.count || (fact === frame.count && proofs.few.usesCount));
	const deduction = facts && isLocal ? proofs.conclude(facts) : probed;
	budget.left -= proofs.few.steps + probe.steps;
	// The search may run out of steps on what the probe has shown.
	const isShown = (tile: Cell): boolean => !!deduction && [...deduction.safe, ...deduction.traps].includes(tile);
	return probed && facts === probed.facts && ![...probed.safe, ...probed.traps].every(isShown) ? probed : deduction;
}

/** The first of these sets of facts that is on show and shows something. Far quicker than a search. */
export function repeatedProof(
	knowledge: Knowledge,
	model: Model,
	sets: readonly (readonly number[])[],
	budget: Budget,
): Deduction | undefined {
	const isUsable = (fact: number): boolean =>
		fact === knowledge.frame.count ? knowledge.tilesLeft <= mostCountedTiles : knowledge.isLive(fact);
	let proofs: ShortProofs | undefined;
	let step: Deduction | undefined;
	for (let at = 0; at < sets.length && !step; at++) {
		const facts = sets[at]!;
		if (!facts.every(isUsable)) continue;
		proofs ??= new ShortProofs(knowledge, model);
		const shown = proofs.conclude(facts);
		const isNarrower = shown.domains?.some((domain, unknown) => domain !== knowledge.domains[unknown]);
		if (isNarrower || shown.safe.length + shown.traps.length > 0) step = shown;
	}
	budget.left -= proofs?.few.steps ?? 0;
	return step;
}
