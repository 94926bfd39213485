import type {Cell} from '../../../board/grid.js';
import {regionsOf} from '../deduce/regions.js';
import type {Budget} from '../deduce/unknowns.js';
import {type CountedRegion, completionOf} from '../odds/count.js';
import {latticeOf, planOf} from '../odds/lattice.js';
import {chancesByGroup, tallyOf} from '../odds/tally.js';
import {joined, noMines, outsideWith} from '../odds/weights.js';
import {type Survey, undecidedAround} from './survey.js';

/** A position is judged mostly by its safest cell, and by this much on the runner-up: one way on is less than two. */
const runnerUpShare = 0.2;
/** What a certain move is worth beyond its safety. */
const progressBonus = 0.02;

/** The two lowest risks seen. */
class Safest {
	first = 1;
	second = 1;

	offer(risk: number, cells: number): void {
		this.second = Math.min(this.second, cells > 1 ? risk : Math.max(this.first, risk));
		this.first = Math.min(this.first, risk);
	}

	get worth(): number {
		return 1 - this.first * (1 - runnerUpShare) - this.second * runnerUpShare + (this.first === 0 ? progressBonus : 0);
	}
}

export const greatestWorth = 1 + progressBonus;

/** Looks one move ahead, counting again only the regions that the new number would touch. */
export class Foresight {
	private readonly survey: Survey;
	private readonly regionAt = new Map<Cell, CountedRegion>();
	private readonly budget: Budget = {steps: 1_000_000};

	constructor(survey: Survey) {
		this.survey = survey;
		for (const region of survey.count.regions) {
			for (const group of region.tally.walk) {
				for (const cell of group.cells) this.regionAt.set(cell, region);
			}
		}
	}

	isUntouched(cell: Cell): boolean {
		return !this.regionAt.has(cell);
	}

	/**
	 * Roughly the chance of surviving the move after this one, given that this one is survived. It is 0 where the
	 * cell's number is known already, where the budget is spent, and as soon as it cannot reach `toBeat`.
	 */
	worthOf(cell: Cell, toBeat: number): number {
		const {survey, budget} = this;
		const {unknowns, count} = survey;
		const around = undecidedAround(survey, cell);
		if (around.length === 0 || budget.steps < 0) return 0;
		const reached = [cell, ...around].map(other => this.regionAt.get(other));
		const untouched = unknowns.untouched.length - reached.filter(region => !region).length;

		const sums = [{clue: cell, cells: around as readonly Cell[], need: 0}];
		const elsewhere = new Safest();
		let rest = noMines;
		for (const region of count.regions) {
			if (reached.includes(region)) {
				for (const index of region.sums) {
					const sum = unknowns.sums[index]!;
					sums.push(sum.cells.includes(cell) ? {...sum, cells: sum.cells.filter(other => other !== cell)} : sum);
				}
			} else {
				rest = joined(rest, region.tally.weights);
				for (const {cells} of region.tally.walk) elsewhere.offer(count.chances[cells[0]!]!, cells.length);
				budget.steps -= rest.values.length + region.tally.walk.length;
			}
		}
		const regions = regionsOf(sums);
		if (regions.some(region => !region.walk)) return 0;
		const walk = regions.flatMap(region => region.walk!);
		const plan = planOf(walk, sums);

		let worth = 0;
		let unseen = 1;
		for (let number = 0; number <= around.length && unseen > 1e-4; number++) {
			sums[0]!.need = number;
			const lattice = latticeOf(plan, sums, budget);
			if (lattice === 'too-large') return 0;
			if (lattice === 'impossible') continue;
			const tally = tallyOf(walk, lattice, count.tilt);
			const completion = completionOf(joined(tally.weights, rest), untouched, unknowns.stock[1]!, count.tilt);
			if (!completion) continue;
			const share = Math.exp(completion.logLayouts - count.logLayouts) / (1 - count.chances[cell]!);
			if (share > 1 - 1e-9) return 0;

			const safest = Object.assign(new Safest(), elsewhere);
			if (untouched > 0) safest.offer(completion.untouchedChance, untouched);
			chancesByGroup(tally, outsideWith(completion.outside, rest)).forEach((chance, step) => {
				safest.offer(chance, walk[step]!.cells.length);
			});
			worth += share * safest.worth;
			unseen -= share;
			if (worth + unseen * greatestWorth < toBeat) return 0;
		}
		return worth;
	}
}
