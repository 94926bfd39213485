import type {Cell} from '../../../board/grid.js';
import {bitCount, maskOf} from '../../../board/rules/shape.js';
import {advance, type Deeper} from '../advance.js';
import {trimmed} from '../chain.js';
import type {Frame} from '../engine/frame.js';
import {type Deduction, Knowledge, quiet} from '../engine/knowledge.js';
import {plainRound} from '../engine/singles.js';
import type {Budget} from '../search/short-proof.js';
import type {Draft, Ground} from './draft.js';
import type {Means} from './job.js';

/** A room being solved by its dealer, who shows the solver each clue as its tile is found safe. */
export class Walk {
	knowledge: Knowledge;
	/** Safe tiles that are not open yet. */
	safeLeft: number;
	readonly ground: Ground;

	private readonly budget: Budget;

	/** Starts from the lights; or else `from` a point at which every tile known to be safe is open. */
	constructor(
		{frame, budget, barren}: Means & {readonly frame: Frame},
		{ground, lights}: Draft,
		from?: Knowledge,
		showsTotals = frame.rules.showsTotals,
	) {
		this.budget = budget;
		budget.left -= from ? frame.area : frame.count;
		this.ground = ground;
		this.knowledge = new Knowledge(frame, ground.trapCount, from);
		this.knowledge.barren = barren;
		this.safeLeft = this.knowledge.tilesLeft - this.knowledge.trapsLeft;
		if (from) return;
		// Pieces of a law seldom show anything before a tile of theirs is known, and a hasty walk does not ask.
		if (barren) {
			this.knowledge.states.fill(quiet, frame.firstPiece);
			this.knowledge.pending = [];
		}
		for (let fact = frame.area; showsTotals && fact < frame.firstPiece; fact++) {
			this.knowledge.showTotal(fact - frame.area, bitCount(maskOf(frame.tiles[fact]!, ground.traps)));
		}
		for (const cell of lights) this.open(cell);
	}

	open(cell: Cell): void {
		this.show(this.knowledge, cell);
		this.safeLeft--;
	}

	private show(knowledge: Knowledge, cell: Cell): void {
		knowledge.decide(cell, 0);
		if (!this.ground.fog.includes(cell)) knowledge.showClue(cell, this.ground.shown[cell]!);
	}

	/** The facts that the next dig would take if this tile were open: 1, 2, or 0 where leaps would find none. */
	factsAfter(cell: Cell): number {
		const trial = this.knowledge.copy();
		this.show(trial, cell);
		const facts = advance(trial, () => undefined);
		this.budget.left -= trial.steps + (trial.frame.count >> 2);
		return facts;
	}

	/** Finds the next digs, as `advance` does. */
	think(deeper: Deeper, before?: (step: Deduction) => void): number {
		const longest = advance(this.knowledge, deeper, before);
		this.pay();
		return longest;
	}

	/** Takes the solver's work so far out of the budget. */
	pay(): void {
		this.budget.left -= this.knowledge.steps;
		this.knowledge.steps = 0;
	}

	/**
	 * Finds the next dig after a Tidy, and keeps only the steps that its proof needs: which is what the game marks. Gives
	 * those steps, or undefined where it sticks.
	 */
	leap(deeper: Deeper, before: (step: Deduction) => void): readonly Deduction[] | undefined {
		let start: Knowledge | undefined;
		let last: Deduction | undefined;
		const longest = this.think(deeper, step => {
			// Most digs take one step, and need no log.
			if (!last && step.safe.length === 0) [start, this.knowledge.log] = [this.knowledge.copy(), []];
			last = step;
			before(step);
		});
		if (longest > 0 && start) this.knowledge = trimmed(start, this.knowledge.log!, this.knowledge.found[0]!);
		const steps = this.knowledge.log ?? (last ? [last] : []);
		this.knowledge.log = undefined;
		return longest > 0 ? steps : undefined;
	}

	/** Opens the tiles that have been found safe, and all that plain moves lead to. `onlySettles` is as for a round. */
	tidy(onlySettles = false): Cell[] {
		const dug: Cell[] = [];
		do this.dig(dug);
		while (plainRound(this.knowledge, onlySettles));
		this.pay();
		return dug;
	}

	/** Opens the tiles that have been found safe, and adds them to the list. */
	dig(dug?: Cell[]): void {
		const {found} = this.knowledge;
		for (let at = 0; at < found.length; at++) {
			this.open(found[at]!);
			dug?.push(found[at]!);
		}
		while (found.length > 0) found.pop();
	}
}
