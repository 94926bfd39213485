import type {Cell} from '../../../board/grid.js';
import type {Budget} from '../deduce/unknowns.js';
import {latticeOf, planOf} from '../odds/lattice.js';
import {splitByNumber, waysIn} from '../odds/split.js';
import {type Tally, tallyOf} from '../odds/tally.js';
import {joined, logWays, noMines, type Weights, zeros} from '../odds/weights.js';
import {type Survey, undecidedAround} from './survey.js';

/** Undecided cells that are taken to be clear, to be mines, and to be counted by a new number. */
export type Supposition = Readonly<Record<'clear' | 'mined' | 'counted', readonly Cell[]>>;

export type Outcome = {
	readonly number: number;
	/** Of all the layouts of the survey. */
	readonly share: number;
	/** By cell, and lent only for the visit. Regions that the supposition does not reach keep their chances. */
	readonly chances: Float64Array;
	/** The chance in the cells that are still untouched, or 1 if there are none. */
	readonly untouched: number;
};

/** Some regions as one lattice, with the step at which each starts, and the weight of all the others. */
type Part = {readonly tally: Tally; readonly starts: number[]; readonly rest: Weights; readonly beyond: number[][]};

/** Counts what would follow from a supposition, in only the regions that it reaches. */
export class Supposer {
	readonly survey: Survey;
	readonly budget: Budget;
	private readonly regionAt: number[];
	private readonly stepAt: number[];
	private readonly parts = new Map<string | number | undefined, Part | undefined>();
	private readonly arounds = new Map<Cell, readonly Cell[]>();
	private readonly chances: Float64Array;

	constructor(survey: Survey, budget: Budget) {
		this.survey = survey;
		this.budget = budget;
		this.chances = survey.count.chances.slice();
		this.regionAt = new Array<number>(this.chances.length).fill(-1);
		this.stepAt = new Array<number>(this.chances.length);
		survey.count.regions.forEach(({tally}, region) => {
			tally.walk.forEach(({cells}, step) => {
				for (const cell of cells) {
					this.regionAt[cell] = region;
					this.stepAt[cell] = step;
				}
			});
		});
	}

	/** The undecided cells that the number in a cell would count. */
	around(cell: Cell): readonly Cell[] {
		if (!this.arounds.has(cell)) this.arounds.set(cell, undecidedAround(this.survey, cell));
		return this.arounds.get(cell)!;
	}

	isUntouched(cell: Cell): boolean {
		return this.regionAt[cell]! < 0;
	}

	/** Visits each number that could be shown; none once the budget is spent. */
	suppose({clear, mined, counted}: Supposition, visit: (outcome: Outcome) => void): void {
		const {regionAt, stepAt, chances} = this;
		const part = this.partWith([clear, mined, counted]);
		if (!part) return;
		const {walk, forward, weights} = part.tally;
		const numbers = counted.length + 1;
		this.budget.steps -= (forward.length + this.survey.unknowns.frontier.length) * numbers;
		if (this.budget.steps < 0) return;

		// Untouched cells make one more step, past the end of the walk.
		const stepOf = (cell: Cell): number =>
			regionAt[cell]! < 0 ? walk.length : part.starts[regionAt[cell]!]! + stepAt[cell]!;
		const bySteps = (cells: readonly Cell[]): number[] => {
			const counts = zeros(walk.length + 1);
			for (const cell of cells) counts[stepOf(cell)]!++;
			return counts;
		};
		const roles = {clear: bySteps(clear), mined: bySteps(mined), counted: bySteps(counted)};
		const fresh = roles.counted[walk.length]!;
		const laid = roles.mined[walk.length]!;
		const taken = roles.clear[walk.length]! + laid + fresh;
		const beyond = this.beyond(part, taken);
		const beyondOneMore = this.beyond(part, taken + 1);
		const ways = waysIn(fresh);
		const outside = zeros(weights.values.length * numbers);
		for (let total = 0; total < weights.values.length; total++) {
			for (let added = 0; added <= fresh; added++)
				outside[total * numbers + added] = ways[added]! * beyond[total + laid + added]!;
		}
		const split = splitByNumber(part.tally, roles, numbers, outside);
		const {values} = split;

		for (let number = 0; number < numbers; number++) {
			let share = 0;
			let inFresh = 0;
			let inUntouched = 0;
			for (let total = 0; total < weights.values.length; total++) {
				for (let added = 0; added <= Math.min(fresh, number); added++) {
					const here = values[split.totals + total * numbers + number - added]! * ways[added]!;
					share += here * beyond[total + laid + added]!;
					inFresh += here * beyond[total + laid + added]! * added;
					inUntouched += here * beyondOneMore[total + laid + added + 1]!;
				}
			}
			if (!(share > 0)) continue;
			for (let step = 0; step < walk.length; step++) {
				const {cells} = walk[step]!;
				const free = cells.length - roles.counted[step]! - roles.clear[step]! - roles.mined[step]!;
				const chance = values[split.others + step * numbers + number]! / (share * free);
				for (let index = 0; index < cells.length; index++) chances[cells[index]!] = chance;
			}
			for (const cell of counted) {
				const step = stepOf(cell);
				const mines = step < walk.length ? values[split.counted + step * numbers + number]! : inFresh;
				chances[cell] = mines / share / roles.counted[step]!;
			}
			for (const cell of clear) chances[cell] = 0;
			for (const cell of mined) chances[cell] = 1;
			visit({
				number,
				share,
				chances,
				untouched: taken < this.survey.unknowns.untouched.length ? inUntouched / share : 1,
			});
		}
		const before = this.survey.count.chances;
		for (const {cells} of walk) for (const cell of cells) chances[cell] = before[cell]!;
		for (const cells of [clear, mined, counted]) for (const cell of cells) chances[cell] = before[cell]!;
	}

	private partWith(lists: readonly (readonly Cell[])[]): Part | undefined {
		const reached: number[] = [];
		for (const cells of lists) {
			for (const cell of cells) {
				if (!this.isUntouched(cell) && !reached.includes(this.regionAt[cell]!)) reached.push(this.regionAt[cell]!);
			}
		}
		const key = reached.length > 1 ? reached.sort().join() : reached[0];
		if (!this.parts.has(key)) this.parts.set(key, this.partOf(reached));
		return this.parts.get(key);
	}

	private partOf(reached: readonly number[]): Part | undefined {
		const {unknowns, count} = this.survey;
		const starts: number[] = [];
		let walk: Tally['walk'] = [];
		let rest = noMines;
		count.regions.forEach(({tally}, region) => {
			starts.push(walk.length);
			if (reached.includes(region)) walk = walk.concat(tally.walk);
			else rest = joined(rest, tally.weights);
			this.budget.steps -= rest.values.length;
		});
		if (reached.length === 1) return {tally: count.regions[reached[0]!]!.tally, starts, rest, beyond: []};
		const lattice = latticeOf(planOf(walk, unknowns.sums), unknowns.sums, this.budget);
		return typeof lattice === 'string' ? undefined : {tally: tallyOf(walk, lattice, 1), starts, rest, beyond: []};
	}

	/** The share of all layouts that complete one layout of a part and of `taken` untouched cells, by its extra mines. */
	private beyond({tally, rest, beyond}: Part, taken: number): readonly number[] {
		if (beyond[taken]) return beyond[taken];
		const {unknowns, count} = this.survey;
		const left = unknowns.stock[1]! - tally.weights.least - rest.least;
		const logTilt = Math.log(count.tilt);
		const logScale = rest.logScale - rest.least * logTilt - count.logLayouts;
		const shares = zeros(tally.weights.values.length + taken);
		for (let extra = 0; extra < shares.length + rest.values.length - 1; extra++) {
			let ways = Math.exp(logWays(unknowns.untouched.length - taken, left - extra) - extra * logTilt + logScale);
			for (let own = 0; own <= extra && own < shares.length; own++, ways *= count.tilt) {
				if (extra - own < rest.values.length) shares[own]! += ways * rest.values[extra - own]!;
			}
		}
		beyond[taken] = shares;
		return shares;
	}
}
