import type {Cell} from '../../../board/grid.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {type Frame, frameOf} from '../engine/frame.js';
import type {Deduction, Knowledge} from '../engine/knowledge.js';
import {Layouts} from '../search/layouts.js';
import {type Budget, shortProof} from '../search/short-proof.js';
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

const stepsPerProof = 6_000;
const stepsPerQuestion = 4_000;

/** The costs of the work that counts no steps of its own, in those of a short proof. */
const costs = {tile: 12, pairs: 300, search: 1_000};

export function rate(
	{frame, budget}: Pick<Job, 'frame' | 'budget'>,
	draft: Draft,
	mostFacts: number,
	isExact = false,
): Rating {
	const walk = new Walk(frame, draft);
	const deeper = (knowledge: Knowledge): Deduction | undefined => {
		if (mostFacts <= 2) return undefined;
		const allowance = {left: stepsPerProof};
		const step = shortProof(knowledge, draft.ground, mostFacts, allowance);
		budget.left -= stepsPerProof - allowance.left + costs.pairs;
		return step;
	};
	const forced: Cell[] = [];
	const narrows: Cell[] = [];
	let longest = 1;
	budget.left -= frame.area * costs.tile;
	while (walk.safeLeft > 0) {
		const facts = isExact ? walk.thinkAsMarked(deeper) : walk.think(deeper);
		if (facts !== 1) budget.left -= costs.pairs;
		if (facts === 0) break;
		const dug = walk.dig();
		longest = Math.max(longest, facts);
		if (facts > 1) forced.push(dug[0]!);
		else if (dug.length <= 2) narrows.push(dug[0]!);
	}
	const unreached = walk.knowledge.undecidedTiles().filter(cell => !draft.ground.traps[cell]);
	return {unreached, forced, longest, narrows};
}

/** True only where it is certain that no reasoning at all finishes the room. */
function sticks(walk: Walk, {ground}: Draft, budget: Budget): boolean {
	while (walk.safeLeft > 0) {
		if (walk.think(() => undefined) === 0) {
			const {knowledge} = walk;
			const layouts = new Layouts(knowledge, undefined, ground);
			let candidates = knowledge.undecidedTiles().filter(cell => !ground.traps[cell]);
			// A tile whose question runs out of steps counts as provable, which can only err towards a finished room.
			while (candidates.length > 0 && layouts.allows(candidates[0]!, 1, stepsPerQuestion)) {
				const {traps} = layouts.model();
				candidates = candidates.filter(cell => !traps[cell]);
			}
			budget.left -= costs.search + layouts.steps * 3;
			if (candidates.length === 0) return true;
			knowledge.found.push(candidates[0]!);
		}
		walk.dig();
	}
	return false;
}

function lawless({shape, rules}: Frame): Frame {
	return frameOf({...shape, rules: rulesOf(rules.ids.filter(id => id !== rules.law?.id)).ids});
}

/** Whether the room cannot be solved without its law, nor without its totals. */
export function needsItsRules({frame, budget}: Job, draft: Draft): boolean {
	if (frame.rules.showsTotals && !sticks(new Walk(frame, draft, false), draft, budget)) return false;
	return !frame.rules.law || sticks(new Walk(lawless(frame), draft), draft, budget);
}
