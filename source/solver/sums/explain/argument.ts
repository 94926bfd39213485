import {type Cell, distanceBetween} from '../../../board/grid.js';
import {chainProofOf} from '../deduce/chain-proof.js';
import {applyChains} from '../deduce/chains.js';
import type {Claim} from '../deduce/search.js';
import {cluesBehind, type Finding, Tracer} from '../deduce/tracer.js';
import {load, proverOf, unknownsOf} from '../deduce/unknowns.js';
import type {Clue, Position} from '../position.js';

/** Why a cell weighs from `low` to `high`, with every clue that it takes to see so. */
export type Argument = Claim & {readonly clues: readonly Clue[]} & (
		| {readonly by: 'finding'; readonly finding: Finding}
		| {readonly by: 'chain'; readonly links: readonly Clue[]}
		| {readonly by: 'stock'; readonly links: readonly Clue[]; readonly minesLeft: number}
		/** In a lair, a proven flag or the strongest monster alive may say enough. */
		| {readonly by: 'sight'}
	);

/** A step further from the cursor counts for this much, where reading one more clue counts for 1. */
const effortPerStep = 0.25;
const chainsCompared = 3;

function leastBy<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
	return items.reduce<Item | undefined>(
		(best, item) => (best && costOf(best) <= costOf(item) ? best : item),
		undefined,
	);
}

/** Finds the simplest way to show something that a position proves. */
export class Arguer {
	readonly isContradicted: boolean;
	private readonly position: Position;
	private readonly known: readonly Claim[];
	private readonly tracer: Tracer;
	/** Proven flags, and those of the player's that can be proven: an argument may lean on them. */
	readonly facts: ReadonlyMap<Cell, number>;

	/** Unless it is thorough, it looks for chains only when nothing simpler gives a move. */
	constructor(position: Position, isThorough = false) {
		const prover = proverOf(position);
		const {low, high} = prover;
		const hasSafeCell = position.hidden.some(cell => high[cell]! <= position.strength);
		const areFlagsJudged = [...position.flags.keys()].every(cell => low[cell] === high[cell]);
		if (isThorough || !hasSafeCell || !areFlagsJudged) applyChains(prover, position.stock);
		const rightFlags = [...position.flags].filter(
			([cell, weight]) => weight > position.strength && low[cell] === weight && high[cell] === weight,
		);
		this.position = position;
		this.isContradicted = prover.isContradicted;
		this.known = position.hidden.map(cell => ({cell, low: low[cell]!, high: high[cell]!}));
		this.tracer = new Tracer(prover.web);
		this.facts = new Map([...position.proven, ...rightFlags]);
	}

	/** The simplest argument, near this cell, for any claim that is wanted; among equals, the one of least `toll`. */
	argue(
		near: Cell,
		isWanted: (claim: Claim) => boolean,
		toll: (claim: Claim) => number = () => 0,
	): Argument | undefined {
		const {position, tracer} = this;
		const wanted = this.known.filter(isWanted);
		if (wanted.length === 0 || this.isContradicted) return undefined;
		const costOf = (claim: Claim): number => toll(claim) + effortPerStep * distanceBetween(position, near, claim.cell);

		load(tracer, position, this.facts);
		const plain = leastBy(wanted.map(({cell}) => this.claimOn(cell)).filter(isWanted), costOf);
		if (plain) return {...plain, by: 'sight', clues: []};

		tracer.traceSingles();
		let seen = 0;
		do {
			const findings = tracer.findings.slice(seen).filter(isWanted);
			const finding = leastBy(findings, each => each.effort + costOf(each));
			if (finding) return {...finding, by: 'finding', finding, clues: this.cluesOf(cluesBehind([finding]))};
			seen = tracer.findings.length;
		} while (tracer.tracePairs());

		const nearest = wanted.sort((first, second) => costOf(first) - costOf(second)).slice(0, chainsCompared);
		const chains = nearest.map(claim => this.chainFor(claim));
		return leastBy(chains, chain => chain.clues.length + costOf(chain));
	}

	private claimOn(cell: Cell): Claim {
		return {cell, low: this.tracer.low[cell]!, high: this.tracer.high[cell]!};
	}

	private cluesOf(indices: Iterable<number>): Clue[] {
		return Array.from(indices, index => this.position.clues[index]!);
	}

	private chainFor(claim: Claim): Argument {
		const unknowns = unknownsOf(this.tracer, this.position.stock);
		const {sums, usesStock} = chainProofOf(unknowns, claim);
		const indices = sums.map(sum => sum.clue);
		const links = this.cluesOf(indices);
		const premises = this.tracer.findingsOn([claim.cell, ...links.flatMap(link => link.cells)]);
		const clues = this.cluesOf(new Set([...indices, ...cluesBehind(premises)]));
		if (!usesStock) return {...claim, by: 'chain', links, clues};
		return {...claim, by: 'stock', links, clues, minesLeft: unknowns.stock[1]!};
	}
}
