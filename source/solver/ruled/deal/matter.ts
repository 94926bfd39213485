import {rulesOf} from '../../../board/rules/combine.js';
import {type Frame, frameOf} from '../engine/frame.js';
import {mixed} from '../engine/table.js';
import {Layouts} from '../search/layouts.js';
import type {Draft} from './draft.js';
import type {Job} from './job.js';
import {withoutSwappable} from './swaps.js';
import {Walk} from './walk.js';

// A room must be unsolvable without its law, and unsolvable without its totals.

/** For the complete search: its steps in all and for one question, and the positions that it is asked about. */
const limits = {steps: 12_000, question: 4_000, positions: 3};
/** Setting a search up, and each step of it, in the dealer's steps. */
const costs = {search: 1_000, literal: 8};

const lawlessFrames = new WeakMap<Frame, Frame>();

function lawless(frame: Frame): Frame {
	const {shape, rules} = frame;
	const found =
		lawlessFrames.get(frame) ?? frameOf({...shape, rules: rulesOf(rules.ids.filter(id => id !== rules.law?.id)).ids});
	lawlessFrames.set(frame, found);
	return found;
}

/** The room without its totals, and without its law, as far as it has those. */
function deprived(job: Job, draft: Draft): Walk[] {
	const {budget, barren, frame} = job;
	const {rules} = frame;
	return [
		...(rules.law ? [new Walk({budget, barren, frame: lawless(frame)}, draft)] : []),
		...(rules.showsTotals ? [new Walk(job, draft, undefined, false)] : []),
	];
}

/** Makes plain moves and leaps until they stick, or no more than so many digs are left. */
function leapOn(walk: Walk, left = 0): void {
	while (walk.safeLeft > left && walk.think(() => undefined) > 0) walk.dig();
}

/**
 * The share of the digs that leaps can make without the law or the totals: a quick sign of how little those matter. It
 * stops counting once past `most`. `stall` is a hash of the clues on show where they stick, if they do.
 */
export function leakOf(job: Job, draft: Draft, most: number): {leak: number; stall?: number} {
	let [leak, stall] = [0, 0];
	for (const walk of deprived(job, draft)) {
		const digs = walk.safeLeft;
		leapOn(walk, Math.max(0, Math.ceil(digs * (1 - most)) - 1));
		leak = Math.max(leak, digs === 0 ? 1 : 1 - walk.safeLeft / digs);
		if (leak > most || leak === 1) return {leak};
		for (const cell of job.frame.floor) {
			if (walk.knowledge.tables[cell]) stall = mixed(mixed(stall, cell), draft.ground.shown[cell]!);
		}
	}
	return {leak, stall};
}

/** True only where it is certain that no reasoning at all finishes the room. */
function sticks({budget}: Job, walk: Walk): boolean {
	const {knowledge, ground} = walk;
	const hasTotals = knowledge.tables[knowledge.frame.area] !== undefined;
	for (let asked = 0, {steps} = limits; asked < limits.positions && steps > 0; asked++) {
		leapOn(walk);
		if (walk.safeLeft === 0) return false;
		const safe = knowledge.undecidedTiles().filter(cell => !ground.traps[cell]);
		let candidates = hasTotals ? withoutSwappable(knowledge, ground, safe) : safe;
		walk.pay();
		const layouts = new Layouts(knowledge, undefined, ground);
		// A tile whose question runs out of steps counts as provable, which can only err towards a finished room.
		while (candidates.length > 0 && layouts.allows(candidates[0]!, 1, limits.question)) {
			const {traps} = layouts.model();
			candidates = candidates.filter(cell => !traps[cell]);
			// Totals are far easier to meet near a layout that meets them already.
			if (!hasTotals) layouts.favour(candidates);
		}
		budget.left -= costs.search + layouts.steps * costs.literal;
		steps -= layouts.steps;
		if (candidates.length === 0) return true;
		knowledge.found.push(candidates[0]!);
	}
	return false;
}

export function needsItsRules(job: Job, draft: Draft): boolean {
	return deprived(job, draft).every(walk => sticks(job, walk));
}
