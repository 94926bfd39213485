import type {Cell} from '../../../board/grid.js';
import {bitCount, maskOf} from '../../../board/rules/shape.js';
import {advance} from '../advance.js';
import {trimmed} from '../chain.js';
import type {Frame} from '../engine/frame.js';
import {type Deduction, Knowledge} from '../engine/knowledge.js';
import type {Budget} from '../search/short-proof.js';
import type {Draft, Ground} from './draft.js';

/** A room being solved by its dealer, who shows the solver each clue as its tile is found safe. */
export class Walk {
	knowledge: Knowledge;
	/** Safe tiles that are not open yet. */
	safeLeft: number;
	private readonly ground: Ground;

	constructor(
		frame: Frame,
		private readonly budget: Budget,
		{ground, lights}: Draft,
		showsTotals = frame.rules.showsTotals,
	) {
		budget.left -= frame.count;
		this.ground = ground;
		this.knowledge = new Knowledge(frame, ground.trapCount);
		this.safeLeft = frame.floor.length - ground.trapCount;
		for (let fact = frame.area; showsTotals && fact < frame.firstPiece; fact++) {
			this.knowledge.showTotal(fact - frame.area, bitCount(maskOf(frame.tiles[fact]!, ground.traps)));
		}
		for (const cell of lights) this.open(cell);
	}

	open(cell: Cell): void {
		this.knowledge.decide(cell, 0);
		this.safeLeft--;
		if (!this.ground.fog.includes(cell)) this.knowledge.showClue(cell, this.ground.shown[cell]!);
	}

	/** Finds the next digs, as `advance` does. */
	think(deeper: (knowledge: Knowledge) => Deduction | undefined): number {
		const longest = advance(this.knowledge, deeper);
		this.pay();
		return longest;
	}

	/** Takes the solver's work so far out of the budget. */
	pay(): void {
		this.budget.left -= this.knowledge.steps;
		this.knowledge.steps = 0;
	}

	/** The same, but keeps of a hard move only what its proof needs: which is what the game marks. Slower. */
	thinkAsMarked(deeper: (knowledge: Knowledge) => Deduction | undefined): number {
		const start = this.knowledge.copy();
		this.knowledge.log = [];
		const longest = this.think(deeper);
		if (longest > 1) this.knowledge = trimmed(start, this.knowledge.log, this.knowledge.found[0]!);
		this.knowledge.log = undefined;
		return longest;
	}

	/** Opens the tiles that have been found safe. */
	dig(): Cell[] {
		const cells = this.knowledge.found.splice(0);
		for (const cell of cells) this.open(cell);
		return cells;
	}
}
