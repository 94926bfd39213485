import type {Cell} from '../../../board/grid.js';
import {noClue, Prover} from './prover.js';
import type {Claim} from './search.js';
import {cellsOfClue} from './web.js';

/** A conclusion from one clue or two, with the earlier conclusions that it rests on. */
export type Finding = Claim & {
	readonly clue: number;
	readonly partner: number;
	/** What the clue and its partner still needed at the time. */
	readonly need: number;
	readonly partnerNeed: number;
	readonly premises: readonly Finding[];
	/** How hard it is to follow, premises included. */
	readonly effort: number;
};

const pairEffort = 3;

/** A prover that works in rounds and keeps its reasons, so that each cell gets the shortest proof. */
export class Tracer extends Prover {
	readonly findings: Finding[] = [];
	private readonly floors = new Map<Cell, Finding>();
	private readonly ceilings = new Map<Cell, Finding>();
	private pending: Finding[] = [];

	override reset(heaviest: number, hidden?: readonly Cell[]): void {
		super.reset(heaviest, hidden);
		this.findings.length = 0;
		this.floors.clear();
		this.ceilings.clear();
	}

	traceSingles(): void {
		do this.applySingles();
		while (this.adoptPending());
	}

	/** One round of pairs, and all that single clues then prove. Says whether there was anything. */
	tracePairs(): boolean {
		this.applyPair();
		const hasChanged = this.adoptPending();
		this.traceSingles();
		return hasChanged;
	}

	/** The findings that gave these cells their present bounds. */
	findingsOn(cells: Iterable<Cell>, side: 'floor' | 'ceiling' | 'both' = 'both'): Finding[] {
		const found: Finding[] = [];
		for (const cell of cells) {
			const floor = side === 'ceiling' ? undefined : this.floors.get(cell);
			const ceiling = side === 'floor' ? undefined : this.ceilings.get(cell);
			if (floor) found.push(floor);
			if (ceiling && ceiling !== floor) found.push(ceiling);
		}
		return found;
	}

	protected override conclude(cell: Cell, low: number, high: number, clue: number, partner: number): boolean {
		const isPair = partner !== noClue;
		const own = [...cellsOfClue(this.web, clue)];
		const partners = isPair ? [...cellsOfClue(this.web, partner)] : [];
		const others = own.filter(other => other !== cell && !partners.includes(other));
		const beyond = partners.filter(other => !own.includes(other));
		// A cell is light because the clue's other cells are heavy, and the partner's own cells light; or the reverse.
		const premises = [
			...(high < this.high[cell]! ? [...this.findingsOn(others, 'floor'), ...this.findingsOn(beyond, 'ceiling')] : []),
			...(low > this.low[cell]! ? [...this.findingsOn(others, 'ceiling'), ...this.findingsOn(beyond, 'floor')] : []),
		];
		// A finding states both bounds of a monster's level, and one of them may be older.
		if (low === this.low[cell]) premises.push(...this.findingsOn([cell], 'floor'));
		if (high === this.high[cell]) premises.push(...this.findingsOn([cell], 'ceiling'));
		this.pending.push({
			cell,
			low,
			high,
			clue,
			partner,
			need: this.need[clue]!,
			partnerNeed: isPair ? this.need[partner]! : 0,
			premises,
			effort: premises.reduce((effort, premise) => effort + premise.effort, isPair ? pairEffort : 1),
		});
		return false;
	}

	private adoptPending(): boolean {
		const pending = this.pending.sort((first, second) => first.effort - second.effort);
		this.pending = [];
		for (const finding of pending) {
			const {cell, low, high} = finding;
			const raised = low - this.low[cell]!;
			const lowered = this.high[cell]! - high;
			// Its cell has changed in this round, so whatever is still new in it will be found again in the next.
			if (raised < 0 || lowered < 0 || raised + lowered === 0) continue;
			if (raised > 0) this.floors.set(cell, finding);
			if (lowered > 0) this.ceilings.set(cell, finding);
			this.findings.push(finding);
			this.narrow(cell, low, high);
		}
		return pending.length > 0;
	}
}

/** Every clue that these findings use, at first or second hand. */
export function cluesBehind(findings: Iterable<Finding>): number[] {
	const reached = new Set(findings);
	const clues = new Set<number>();
	for (const {clue, partner, premises} of reached) {
		clues.add(clue);
		if (partner !== noClue) clues.add(partner);
		for (const premise of premises) reached.add(premise);
	}
	return [...clues];
}
