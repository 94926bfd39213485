import type {Cell} from '../../../board/grid.js';
import type {Outcome, Supposer} from './suppose.js';
import type {News, Survey} from './survey.js';

/** What a dig leads to, if it shows one number. */
export type Prospect = News & {
	readonly share: number;
	/** How many of the safe cells could tell something. */
	readonly leads: number;
	/** The chance of winning from there, as a share of that with a sure way on. */
	worth: number;
	/** The best dig from there, once it has been sought; null if there is none. */
	sequel: Line | null | undefined;
};

/** A dig, with all that it may lead to. Its worth includes its own risk. */
export type Line = {
	readonly survey: Survey;
	readonly cell: Cell;
	readonly prospects: readonly Prospect[];
	worth: number;
};

/** Fitted to the results of played games, as docs/solver.md tells. */
export const weights = {
	/** How much of the next guess's risk counts, by the number of leads. */
	stall: [0.96, 0.46, 0.14],
	lead: -0.012,
	/** For the chance that some lead shows no new mine. */
	opening: 0.043,
	/** A riskier cell tells more by being safe, and so does a number that is hard to foresee. */
	risk: 0.24,
	surprise: 0.016,
	untouched: -0.0125,
	neighbour: -0.0018,
	tossUp: 0.55,
} as const;

/** Nearer to 1 than this, a chance is a certainty that sums of doubles have blurred. */
const certain = 1 - 1e-9;

/** Judges an outcome from the chances in `cells`, and from the cells that were safe already. */
function prospectOf(supposer: Supposer, outcome: Outcome, cells: readonly Cell[], waiting: readonly Cell[]): Prospect {
	const {number, share, chances, untouched} = outcome;
	const safe = waiting.slice();
	const mines: Cell[] = [];
	// One good guess is worth less than a choice of them, so the three lowest risks count.
	let first = Math.min(untouched, 0.5);
	let second = first;
	let third = first;
	for (const cell of cells) {
		const chance = chances[cell]!;
		if (chance === 0) safe.push(cell);
		else if (chance > certain) mines.push(cell);
		else if (chance < third) {
			third = Math.max(chance, second);
			second = Math.max(first, Math.min(chance, second));
			first = Math.min(chance, first);
		}
	}
	const isSettled = safe.length - waiting.length + mines.length === cells.length;
	const isPlain = untouched === 0 || (isSettled && untouched > certain);
	let leads = isPlain ? Number.POSITIVE_INFINITY : 0;
	let noOpening = isPlain ? 0 : 1;
	for (const cell of safe) {
		let clear = 1;
		for (const other of supposer.around(cell)) clear *= chances[other]! > certain ? 1 : 1 - chances[other]!;
		if (clear === 1) continue;
		leads++;
		noOpening *= 1 - clear;
	}
	const stall = leads < weights.stall.length ? weights.stall[leads]! * (0.4 * first + 0.3 * (second + third)) : 0;
	const worth = 1 - stall + (leads > 0 ? weights.lead + weights.opening * (1 - noOpening) : 0);
	return {number, share, safe, mines, leads, worth, sequel: undefined};
}

/** Nothing if the cell's number is known already. `safe` are the cells that wait to be dug, perhaps with this one. */
export function lineOf(supposer: Supposer, cell: Cell, safe: readonly Cell[], tossUps = 0): Line | undefined {
	const {survey} = supposer;
	const counted = supposer.around(cell);
	if (counted.length === 0) return undefined;
	const isGuess = !safe.includes(cell);
	const waiting = safe.filter(other => other !== cell);
	const cells = survey.unknowns.frontier.filter(other => other !== cell);
	for (const other of counted) if (supposer.isUntouched(other)) cells.push(other);
	const prospects: Prospect[] = [];
	supposer.suppose({clear: isGuess ? [cell] : [], mined: [], counted}, outcome => {
		prospects.push(prospectOf(supposer, outcome, cells, waiting));
	});
	if (prospects.length < 2) return undefined;

	const risk = isGuess ? survey.count.chances[cell]! : 0;
	const place = weights.neighbour * counted.length + (isGuess && supposer.isUntouched(cell) ? weights.untouched : 0);
	let worth = (1 - risk) * (weights.risk * risk + place + weights.tossUp * tossUps);
	for (const {share, worth: after} of prospects)
		worth += share * (after - weights.surprise * Math.log(share / (1 - risk)));
	return {survey, cell, prospects, worth};
}
