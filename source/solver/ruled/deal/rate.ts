import type {Cell} from '../../../board/grid.js';
import type {Deeper} from '../advance.js';
import {allPairs, closePairs} from '../engine/pairs.js';
import {closePlain} from '../engine/singles.js';
import {forHints, repeatedProof, shortProof} from '../search/short-proof.js';
import type {Draft, Job} from './draft.js';
import {sharedStages, type Trail} from './resume.js';
import {Walk} from './walk.js';

/** How a room goes for a player who takes the easiest move each time. */
export type Rating = {
	readonly trail: Trail;
	/** Each leap and deep dig. */
	readonly forced: readonly Cell[];
	/** The facts in the longest step. */
	readonly longest: number;
	/** The plain digs that were nearly the only move, and so are nearly leaps. */
	readonly narrows: readonly Cell[];
	/** A lull is the digs from one leap to the next. This sums the squares of their shares: low where leaps are spread. */
	readonly lulls: number;
	readonly longestLull: readonly Cell[];
};

const digsPerStage = 6;
const hasty = {finding: 1500, shortening: 0};
/** The plain digs before the first leap count so many times. */
const firstLullWeight = 2;

export type How = {
	/** The most facts in a step, where not the target's. */
	readonly facts?: number;
	/** Whether to search as hard as a hint does, and to keep only what the game marks. */
	readonly isExact?: boolean;
	/** Of a draft that differs little. Its start is taken over, and its deep steps are tried before any search. */
	readonly like?: Trail;
};

/** Finds the deep steps of one walk, and adds the facts of each to `taken`. */
export function deeperIn(
	{frame, budget, target}: Job,
	{ground}: Draft,
	how: How,
	taken: (readonly number[])[] = [],
): Deeper {
	const {facts = target.longest.most, isExact, like} = how;
	return knowledge => {
		if (facts <= 2) return undefined;
		budget.left -= frame.count;
		const step =
			(like ? repeatedProof(knowledge, ground, like.deepSteps, budget) : undefined) ??
			shortProof(knowledge, ground, {...(isExact ? forHints : hasty), facts}, budget);
		if (step) taken.push(step.facts);
		return step;
	};
}

function ratingOf(trail: Trail): Rating {
	const digs = trail.moves.reduce((sum, {dug}) => sum + dug.length, 0) || 1;
	const forced: Cell[] = [];
	const narrows: Cell[] = [];
	const lulls: Cell[][] = [[]];
	let longest = 1;
	for (const {dug, facts} of trail.moves) {
		longest = Math.max(longest, facts);
		if (facts > 1) {
			forced.push(dug[0]!);
			lulls.push([]);
		} else if (dug.length <= 2) narrows.push(dug[0]!);
		lulls.at(-1)!.push(...dug);
	}
	return {
		trail,
		forced,
		longest,
		narrows,
		lulls: lulls.reduce((sum, {length}, at) => sum + (length / digs) ** 2 * (at === 0 ? firstLullWeight : 1), 0),
		longestLull: lulls.reduce((most, lull) => (lull.length > most.length ? lull : most)),
	};
}

/** Undefined for a draft that such a player cannot finish. */
export function rate(job: Job, draft: Draft, how: How): Rating | undefined {
	const {frame, budget} = job;
	const stages = how.like ? sharedStages(job, draft, how.like) : [];
	const walk = new Walk(frame, budget, draft, frame.rules.showsTotals, stages.at(-1)?.knowledge);
	const moves = how.like?.moves.slice(0, stages.at(-1)?.moves ?? 0) ?? [];
	const deepSteps = stages.length > 0 ? how.like!.deepSteps.slice(0, stages.at(-1)!.deepSteps) : [];
	const deeper = deeperIn(job, draft, how, deepSteps);
	for (let staged = walk.safeLeft; walk.safeLeft > 0; ) {
		const facts = how.isExact ? walk.thinkAsMarked(deeper) : walk.think(deeper);
		if (facts === 0) return undefined;
		moves.push({dug: walk.dig(), facts});
		if (how.isExact || frame.rules.showsTotals || (facts < 3 && staged - walk.safeLeft < digsPerStage)) continue;
		stages.push({knowledge: walk.knowledge.copy(), moves: moves.length, deepSteps: deepSteps.length});
		staged = walk.safeLeft;
		budget.left -= frame.area >> 2;
	}
	return ratingOf({draft, moves, stages, deepSteps});
}

/** About how many leaps a player makes who digs a plain tile only when there is no leap to be had. */
export function leapsOnOffer({frame, budget}: Job, draft: Draft): number {
	const walk = new Walk(frame, budget, draft);
	let leaps = 0;
	while (walk.safeLeft > 0) {
		closePlain(walk.knowledge);
		const {found} = walk.knowledge;
		const leap = allPairs(walk.knowledge).find(({safe}) => safe.length > 0);
		if (leap) {
			walk.knowledge.apply(leap);
			leaps++;
		} else if (found.length === 0) closePairs(walk.knowledge);
		// Deep digs count for nothing here, so any safe tile stands in for one.
		walk.open(
			(leap ? found.pop() : found.shift()) ?? walk.knowledge.undecidedTiles().find(cell => !draft.ground.traps[cell])!,
		);
	}
	walk.pay();
	return leaps;
}
