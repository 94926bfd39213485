import type {Cell} from '../../../board/grid.js';
import {sample} from '../../../board/random.js';
import {advance} from '../advance.js';
import type {Draft} from '../deal/draft.js';
import type {Job} from '../deal/job.js';
import {Walk} from '../deal/walk.js';
import {type Knowledge, undecided} from '../engine/knowledge.js';
import {safePairs} from '../engine/pairs.js';
import type {Model} from '../search/few-facts.js';
import {liveFacts} from '../search/layouts.js';
import {distinct, shortestLeap, shortOffers} from './offers.js';
import {Proofs, type Shown} from './proofs.js';

/** One position: every proof of two facts, and its easiest offers. */
export type Turn = {readonly pairs: readonly Shown[]; readonly offers: readonly Shown[]};

/** How a board goes by the easiest way. `stuck` is the safe tiles never reached. */
export type Course = {readonly turns: readonly Turn[]; readonly stuck: readonly Cell[]};

/** Offers of up to `most` facts, until there are as many as wanted. The law as a whole is too slow to deal by. */
function searched(knowledge: Knowledge, model: Model, tiles: readonly Cell[], most: number, wanted: number): Shown[] {
	const facts = liveFacts(knowledge).filter(fact => fact !== knowledge.frame.wholeLaw);
	const offers: Shown[] = [];
	for (const more of shortOffers(new Proofs(knowledge, model, facts), tiles, most)) {
		if (offers.push(...more) >= wanted) break;
	}
	return offers;
}

function easiestOffers(knowledge: Knowledge, model: Model, pairs: Shown[], most: number): Shown[] {
	if (pairs.length > 0 || most === shortestLeap) {
		// In the order that `leapsIn` has: clues alone first, then by tile.
		const {area} = knowledge.frame;
		const rankOf = ({facts, safe}: Shown): number => Math.min(...safe) + (Math.max(...facts) < area ? 0 : area);
		return distinct(pairs.sort((a, b) => rankOf(a) - rankOf(b)));
	}
	// The exact search is slow to find nothing, so it is asked only about tiles that a chain of pairs reaches.
	const trial = knowledge.copy();
	advance(trial, () => undefined);
	knowledge.steps += trial.steps + knowledge.frame.area;
	return trial.found.length > 0 ? searched(knowledge, model, trial.found, most, 1) : [];
}

/**
 * The way sticks where no proof of up to `most` facts is found. `isHopeless` is told which tiles the entry and then
 * each leap decides, and may end it.
 */
export function courseOf(
	job: Job,
	draft: Draft,
	most: number,
	isHopeless: (decided: readonly Cell[]) => boolean,
): Course | undefined {
	const {ground} = draft;
	const walk = new Walk(job, draft);
	const {knowledge} = walk;
	const turns: Turn[] = [];
	for (let hidden = job.frame.floor; ; ) {
		walk.tidy(true);
		if (isHopeless(hidden.filter(cell => knowledge.values[cell] !== undecided))) return undefined;
		hidden = knowledge.undecidedTiles(hidden);
		const pairs = safePairs(knowledge);
		const offers = hidden.length > 0 ? easiestOffers(knowledge, ground, pairs, most) : [];
		const easiest = offers[0];
		if (!easiest) break;
		knowledge.apply({facts: easiest.facts, safe: easiest.safe, traps: easiest.traps});
		turns.push({pairs, offers});
	}
	walk.pay();
	return {turns, stuck: knowledge.undecidedTiles().filter(cell => !ground.traps[cell])};
}

/** How many different proofs of up to `most` facts the first position has, counted no further than is wanted. */
export function firstOffersOf(job: Job, draft: Draft, most: number, wanted: number): number {
	const walk = new Walk(job, draft);
	const {knowledge} = walk;
	walk.tidy(true);
	const tiles = knowledge.undecidedTiles().filter(cell => !draft.ground.traps[cell]);
	const {length} = searched(knowledge, draft.ground, tiles, most, wanted);
	walk.pay();
	return length;
}

/** A tile whose light gives the first position one more proof of two facts; or else those beside a light, which may lead to one. */
export function lightsForOffer(job: Job, draft: Draft): Cell[] {
	const walk = new Walk(job, draft);
	const offersIn = (each: Walk): number => {
		each.tidy(true);
		const {length} = distinct(safePairs(each.knowledge));
		each.pay();
		return length;
	};
	const offers = offersIn(walk);
	const dark = walk.knowledge.undecidedTiles().filter(cell => !draft.ground.traps[cell]);
	const light = sample(job.random, dark).find(cell => {
		const trial = new Walk(job, draft, walk.knowledge);
		trial.open(cell);
		return offersIn(trial) > offers;
	});
	return light === undefined
		? dark.filter(cell => job.frame.beside[cell]!.some(tile => draft.lights.includes(tile)))
		: [light];
}
