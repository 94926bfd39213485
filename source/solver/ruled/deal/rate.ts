import type {Cell} from '../../../board/grid.js';
import type {Deduction, Knowledge} from '../engine/knowledge.js';
import {allPairs, closePairs} from '../engine/pairs.js';
import {closePlain} from '../engine/singles.js';
import {forHints, shortProof} from '../search/short-proof.js';
import type {Draft, Job} from './draft.js';
import {Walk} from './walk.js';

/** How a room goes for a player who takes the easiest move each time. */
export type Rating = {
	/** The safe tiles that such a player never reaches. */
	readonly unreached: readonly Cell[];
	/** Each leap and deep dig. */
	readonly forced: readonly Cell[];
	/** The facts in the longest step. */
	readonly longest: number;
	/** The plain digs that were nearly the only move, and so are nearly leaps. */
	readonly narrows: readonly Cell[];
};

const hasty = {finding: 1500, shortening: 0};

export function rate({frame, budget}: Job, draft: Draft, mostFacts: number, isExact = false): Rating {
	const walk = new Walk(frame, budget, draft);
	const deeper = (knowledge: Knowledge): Deduction | undefined => {
		if (mostFacts <= 2) return undefined;
		budget.left -= frame.count;
		return shortProof(knowledge, draft.ground, {...(isExact ? forHints : hasty), facts: mostFacts}, budget);
	};
	const forced: Cell[] = [];
	const narrows: Cell[] = [];
	let longest = 1;
	while (walk.safeLeft > 0) {
		const facts = isExact ? walk.thinkAsMarked(deeper) : walk.think(deeper);
		if (facts === 0) break;
		const dug = walk.dig();
		longest = Math.max(longest, facts);
		if (facts > 1) forced.push(dug[0]!);
		else if (dug.length <= 2) narrows.push(dug[0]!);
	}
	const unreached = walk.knowledge.undecidedTiles().filter(cell => !draft.ground.traps[cell]);
	return {unreached, forced, longest, narrows};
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
