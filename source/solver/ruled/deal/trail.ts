import type {Cell} from '../../../board/grid.js';
import type {Deeper} from '../advance.js';
import {type Knowledge, undecided} from '../engine/knowledge.js';
import {mixed} from '../engine/table.js';
import {mostCountedTiles} from '../search/few-facts.js';
import {forHints, repeatedProof, shortProof} from '../search/short-proof.js';
import type {Draft} from './draft.js';
import type {Job} from './job.js';
import {Walk} from './walk.js';
import {type Leg, nextLeg, tidyLeg} from './way.js';

/** A leg, and what was known at its end; or later, in a room with totals. */
type Stage = Leg & {readonly knowledge: Knowledge};

/** How a draft was solved. A draft that differs little is solved alike until it meets the difference. */
export type Trail = Draft & {
	readonly legs: readonly Stage[];
	/** The facts of the latest deep steps, of this draft and of those that it came from. */
	readonly deepSteps: readonly (readonly number[])[];
	/** The digs that it did not reach. */
	readonly left: number;
};

export type How = {
	/** The most facts in a step. */
	readonly facts: number;
	/** Whether to shorten each step as a hint does. Slower. */
	readonly isCareful: boolean;
	readonly like?: Trail;
	/** Asked after each leg, with the digs that are left. */
	readonly isHopeless: (legs: readonly Leg[], left: number) => boolean;
};

/**
 * The steps to find a deep step are for each fact over two that it may have. Among clues alone a search soon ends by
 * itself, and finds much that probes miss; among pieces or totals it seldom does either.
 */
const finding = {cluesAlone: 1000, otherwise: 400};
const haste = {shortening: 400, remembered: 6};

/** The legs of a trail that rest on nothing in which this draft differs. */
function sharedLegs({frame}: Job, {ground, lights}: Draft, like: Trail): Stage[] {
	if (lights !== like.lights) return [];
	const before = like.ground;
	const isAlike = (cell: Cell): boolean =>
		ground.shown[cell] === before.shown[cell] && ground.fog.includes(cell) === before.fog.includes(cell);
	const changed = frame.floor.filter(cell => !isAlike(cell));
	return like.legs.filter(
		({knowledge}) =>
			changed.every(cell => knowledge.values[cell] === undecided) &&
			(ground.trapCount === before.trapCount || !knowledge.hasCounted),
	);
}

/** A hash of all that a short proof could use. */
function printOf(knowledge: Knowledge): number {
	let print = knowledge.tilesLeft <= mostCountedTiles ? knowledge.trapsLeft + 1 : 0;
	for (let fact = 0; fact < knowledge.frame.count; fact++) {
		if (knowledge.isLive(fact)) print = (print + mixed(knowledge.printOf(fact), fact)) | 0;
	}
	return print;
}

/** Finds the deep steps of one walk. It tries the sets of facts in `known` before any search, and adds to them. */
function deeperIn({frame, budget, barren}: Job, {ground}: Draft, how: How, known: (readonly number[])[]): Deeper {
	const {facts, isCareful} = how;
	const steps = frame.rules.law || frame.rules.showsTotals ? finding.otherwise : finding.cluesAlone;
	const effort = {facts, finding: steps * (facts - 2), shortening: (isCareful ? forHints : haste).shortening};
	return knowledge => {
		if (facts <= 2) return undefined;
		budget.left -= frame.count;
		const print = printOf(knowledge);
		if (barren?.has(print)) return undefined;
		const repeated = isCareful ? undefined : repeatedProof(knowledge, ground, known, budget);
		if (repeated) return repeated;
		const step = shortProof(knowledge, ground, effort, budget);
		if (!step) barren?.add(print);
		else if (!known.some(facts => String(facts) === String(step.facts))) known.push(step.facts);
		return step;
	};
}

/** Follows a draft until it is cleared or sticks. Undefined where it is hopeless. */
export function trailOf(job: Job, draft: Draft, how: How): Trail | undefined {
	const {frame, budget} = job;
	const {like, isHopeless} = how;
	// Totals are on show from the start, and nearly every change alters some.
	const isShared = !frame.rules.showsTotals;
	const legs = like && isShared ? sharedLegs(job, draft, like) : [];
	const walk = new Walk(job, draft, legs.at(-1)?.knowledge);
	const deepSteps = like?.deepSteps.slice(-haste.remembered) ?? [];
	const deeper = deeperIn(job, draft, how, deepSteps);
	while (legs.length === 0 || walk.safeLeft > 0) {
		const leg = legs.length === 0 ? tidyLeg(walk) : nextLeg(walk, deeper);
		if (!leg) break;
		const knowledge = isShared ? walk.knowledge.copy() : walk.knowledge;
		legs.push({trick: leg.trick, dug: leg.dug, knowledge});
		if (isShared) budget.left -= frame.area >> 2;
		if (isHopeless(legs, walk.safeLeft)) return undefined;
	}
	return {ground: draft.ground, lights: draft.lights, legs, deepSteps, left: walk.safeLeft};
}
