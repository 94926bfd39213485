import {rulesOf} from '../../../board/rules/combine.js';
import {frameOf} from '../engine/frame.js';
import {Layouts} from '../search/layouts.js';
import type {Draft, Job} from './draft.js';
import {deeperIn} from './rate.js';
import {Walk} from './walk.js';

// A room must be unsolvable without its law, and unsolvable without its totals.

const mostSteps = 20_000;
const stepsPerQuestion = 4_000;
const mostSearches = 8;
/** Setting a search up, and each step of it, in the dealer's steps. */
const costs = {search: 1_000, literal: 8};

/** The room without its totals, and without its law, as far as it has those. */
function deprived({frame, budget}: Job, draft: Draft): Walk[] {
	const {shape, rules} = frame;
	const lawless = (): readonly string[] => rulesOf(rules.ids.filter(id => id !== rules.law?.id)).ids;
	return [
		...(rules.law ? [new Walk(frameOf({...shape, rules: lawless()}), budget, draft)] : []),
		...(rules.showsTotals ? [new Walk(frame, budget, draft, false)] : []),
	];
}

function leapToEnd(walk: Walk): void {
	while (walk.safeLeft > 0 && walk.think(() => undefined) > 0) walk.dig();
}

/**
 * The share of the digs that steps of so many facts can make without the law or the totals: a quick sign of how little
 * those matter. It stops counting once past `most`.
 */
export function leakOf(job: Job, draft: Draft, facts: number, most = 1): number {
	let leak = 0;
	for (const walk of deprived(job, draft)) {
		const digs = walk.safeLeft;
		const share = (): number => (digs === 0 ? 1 : 1 - walk.safeLeft / digs);
		const deeper = deeperIn(job, draft, {facts});
		while (walk.safeLeft > 0 && share() <= most && walk.think(deeper) > 0) walk.dig();
		leak = Math.max(leak, share());
		if (leak > most) break;
	}
	return leak;
}

/** True only where it is certain that no reasoning at all finishes the room. */
function sticks(job: Job, walk: Walk, {ground}: Draft): boolean {
	for (let searches = 0, steps = mostSteps; searches < mostSearches && steps > 0; searches++) {
		leapToEnd(walk);
		if (walk.safeLeft === 0) return false;
		const {knowledge} = walk;
		const layouts = new Layouts(knowledge, undefined, ground);
		let candidates = knowledge.undecidedTiles().filter(cell => !ground.traps[cell]);
		// A tile whose question runs out of steps counts as provable, which can only err towards a finished room.
		while (candidates.length > 0 && layouts.allows(candidates[0]!, 1, stepsPerQuestion)) {
			const {traps} = layouts.model();
			candidates = candidates.filter(cell => !traps[cell]);
			layouts.favour(candidates);
		}
		job.budget.left -= costs.search + layouts.steps * costs.literal;
		steps -= layouts.steps;
		if (candidates.length === 0) return true;
		knowledge.found.push(candidates[0]!);
	}
	return false;
}

export function needsItsRules(job: Job, draft: Draft): boolean {
	return deprived(job, draft).every(walk => sticks(job, walk, draft));
}
