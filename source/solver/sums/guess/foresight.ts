import type {Cell} from '../../../board/grid.js';
import type {Budget} from '../deduce/unknowns.js';
import {type Line, lineOf, type Prospect, weights} from './line.js';
import {tossUpsSpared} from './lurking.js';
import {promisingUntouched} from './promising.js';
import {Supposer} from './suppose.js';
import {type Survey, surveyAfter} from './survey.js';

const stepsForTossUps = 200_000;
const stepsToSearch = 800_000;
/** Cells at least this safe, as a share of the safest, are worth a look ahead. */
const nearlySafest = 0.87;
const mostTried = {first: 24, guesses: 4, untouched: 3, safe: 2};
/** With more safe cells that tell something, the way on is taken to be plain. */
const mostLeads = 3;
/** Each round takes the few lines within a margin of the best, and follows all that is at least as likely as `reach`. */
const rounds = [
	{margin: 0.03, most: 5, reach: 0.2},
	{margin: 0.015, most: 3, reach: 0.07},
	{margin: 0.005, most: 2, reach: 0.025},
] as const;

function byWorth(first: Line, second: Line): number {
	return second.worth - first.worth;
}

/** Searches the likeliest lines of play from a guess, and further the closer the choice is. */
export class Foresight {
	private readonly budget: Budget = {steps: stepsForTossUps};
	private readonly supposer: Supposer;
	private readonly promising: readonly Cell[];

	constructor(survey: Survey) {
		this.supposer = new Supposer(survey, this.budget);
		this.promising = promisingUntouched(this.supposer);
	}

	/** Nothing if no cell would tell anything. With a `rival`, the search ends as soon as that is out of the running. */
	bestLine(rival?: Cell): Line | undefined {
		let lines = this.firstLines().sort(byWorth);
		for (const {margin, most, reach} of rounds) {
			// Lines of just the same worth are mirror images.
			const distinct = lines.filter(({worth}, index) => index === 0 || lines[index - 1]!.worth - worth > 1e-12);
			const close = distinct.filter(({worth}) => worth >= lines[0]!.worth * (1 - margin)).slice(0, most);
			if (close.length < 2 || (rival !== undefined && close.every(({cell}) => cell !== rival))) break;
			for (const line of close) this.deepen(line, reach);
			if (this.budget.steps < 0) break;
			lines = close.sort(byWorth);
		}
		return lines[0];
	}

	private firstLines(): Line[] {
		const {unknowns, count} = this.supposer.survey;
		const cells = unknowns.frontier.concat(this.promising);
		const hopes = tossUpsSpared(this.supposer, cells).map((tossUps, index) => {
			const cell = cells[index]!;
			return {cell, tossUps, hope: (1 - count.chances[cell]!) * (1 + weights.tossUp * tossUps)};
		});
		hopes.sort((first, second) => second.hope - first.hope);
		this.budget.steps = stepsToSearch;
		const lines: Line[] = [];
		for (const {cell, tossUps, hope} of hopes) {
			if (lines.length === mostTried.first || this.budget.steps < 0) break;
			if (lines.length > 0 && hope < hopes[0]!.hope * nearlySafest) break;
			const line = lineOf(this.supposer, cell, [], tossUps);
			if (line) lines.push(line);
		}
		return lines;
	}

	private deepen(line: Line, reach: number): void {
		for (const prospect of line.prospects) {
			if (prospect.share < reach || prospect.leads > mostLeads || this.budget.steps < 0) continue;
			if (prospect.sequel === undefined) prospect.sequel = this.sequelOf(line, prospect);
			if (!prospect.sequel) continue;
			this.deepen(prospect.sequel, reach / prospect.share);
			line.worth += prospect.share * (prospect.sequel.worth - prospect.worth);
			prospect.worth = prospect.sequel.worth;
		}
	}

	/** The best of a few safe cells, or if they would tell nothing, of a few guesses. */
	private sequelOf({survey, cell}: Line, prospect: Prospect): Line | null {
		const next = surveyAfter(survey, cell, prospect, this.budget);
		if (!next) return null;
		const supposer = new Supposer(next, this.budget);
		let best: Line | null = null;
		for (const safe of prospect.safe.filter(each => supposer.around(each).length > 0).slice(0, mostTried.safe)) {
			const line = lineOf(supposer, safe, prospect.safe);
			if (line && line.worth > (best?.worth ?? 0)) best = line;
		}
		if (best) return best;

		const {chances} = next.count;
		const untouched = this.promising.filter(each => supposer.isUntouched(each) && chances[each]! < 1);
		const guesses = next.unknowns.frontier.concat(untouched.slice(0, mostTried.untouched));
		for (const guess of guesses
			.sort((first, second) => chances[first]! - chances[second]!)
			.slice(0, mostTried.guesses)) {
			if (best && 1 - chances[guess]! < best.worth) break;
			const line = lineOf(supposer, guess, []);
			if (line && line.worth > (best?.worth ?? 0)) best = line;
		}
		return best;
	}
}
