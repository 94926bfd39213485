import type {Cell} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import type {Sight} from '../../../board/rules/sight.js';
import {InputError} from '../../../text/input-error.js';
import type {Knowledge} from '../engine/knowledge.js';
import type {Fact} from '../proof.js';
import {knowledgeOf} from '../reading.js';
import type {Model} from '../search/few-facts.js';
import {Layouts, liveFacts} from '../search/layouts.js';
import {type Offer, offersOf, shortestLeap, shortOffers} from './offers.js';
import {Proofs, stepsPerQuestion} from './proofs.js';

/** The length of every proof of this many facts or more. */
export const longLeap = 6;

export type Leap = {
	/** The fewest facts that prove its cells safe, from 2 to `longLeap`. */
	readonly length: number;
	readonly facts: readonly Fact[];
	/** The tiles whose dig is this leap. Each provably safe tile is in one leap. */
	readonly cells: readonly Cell[];
	/** All that the facts prove, which may include tiles that have shorter proofs. */
	readonly safe: readonly Cell[];
	readonly traps: readonly Cell[];
};

export type Dig = {readonly kind: 'trap' | 'guess'} | {readonly kind: 'leap'; readonly leap: Leap};

function leapOf({frame}: Knowledge, offer: Offer): Leap {
	const length = Math.min(longLeap, Math.max(shortestLeap, offer.facts.length));
	return {...offer, length, facts: offer.facts.map(fact => frame.describe(fact))};
}

type Search = {knowledge: Knowledge; facts: number[]; layouts: Layouts; model: Model; proofs: Proofs};

function begin(sight: Sight): Search {
	const knowledge = knowledgeOf(sight);
	const facts = liveFacts(knowledge);
	const layouts = new Layouts(knowledge, facts);
	if (!layouts.exists()) throw new InputError('No layout of traps fits what this room shows.');
	const model = layouts.model();
	return {knowledge, facts, layouts, model, proofs: new Proofs(knowledge, model, facts)};
}

/**
 * The different proofs on offer, easiest first, in a sight whose plain moves have been made. Throws TooHard only where
 * the complete search can find no layout, or no leap, within its own limit.
 */
export function leapsIn(sight: Sight): Leap[] {
	const {knowledge, layouts, model, proofs} = begin(sight);
	const candidates = knowledge.undecidedTiles().filter(cell => model.traps[cell] === 0);
	/** For each tile that is certainly provable, facts that are enough. */
	const enough = new Map<Cell, number[]>();
	const ask = (cell: Cell, steps?: number): void => {
		if (proofs.doubts(cell)) return;
		const canBeTrap = layouts.allows(cell, 1, steps);
		if (canBeTrap) proofs.admit(layouts.model());
		if (canBeTrap === false) enough.set(cell, [...layouts.used]);
	};
	for (const cell of candidates) ask(cell, stepsPerQuestion);

	const short = [...shortOffers(proofs, candidates, longLeap - 1)].flat();
	// With nothing else on offer, a hard question is worth all that the search allows.
	for (const cell of candidates) if (short.length + enough.size === 0) ask(cell);
	const left = [...enough.keys()].filter(cell => !short.some(({cells}) => cells.includes(cell)));
	const long = offersOf(proofs, left, cell => proofs.trimmed(cell, enough.get(cell)!));
	return [...short, ...long].map(offer => leapOf(knowledge, offer)).sort((a, b) => a.length - b.length);
}

function factsOf({knowledge, facts}: Search, leap: Leap): number[] {
	const names = leap.facts.map(fact => JSON.stringify(fact));
	return facts.filter(fact => names.includes(JSON.stringify(knowledge.frame.describe(fact))));
}

const searchesForRivals = 24;

/** The other proofs of one of a leap's tiles that are as short, each as a leap at that tile. A long leap has none. */
export function rivalsOf(sight: Sight, leap: Leap, cell: Cell): Leap[] {
	if (leap.length === longLeap) return [];
	const search = begin(sight);
	const {knowledge, proofs} = search;
	return proofs
		.rivals(cell, factsOf(search, leap), searchesForRivals)
		.map(facts => leapOf(knowledge, {...proofs.shownBy(facts), cells: [cell]}));
}

/** What a dig at a hidden tile is. A long leap is cut down to the facts that this very tile needs. */
export function gradeLeap(room: Pick<RuledRoom, 'tiles'>, sight: Sight, cell: Cell, leaps = leapsIn(sight)): Dig {
	if (room.tiles[cell] === '*') return {kind: 'trap'};
	const leap = leaps.find(({cells}) => cells.includes(cell));
	if (!leap) return {kind: 'guess'};
	if (leap.length < longLeap || leap.cells.length === 1) return {kind: 'leap', leap};
	const search = begin(sight);
	const {knowledge, proofs} = search;
	const shown = proofs.shownBy(proofs.trimmed(cell, factsOf(search, leap)));
	const cells = leap.cells.filter(tile => shown.safe.includes(tile));
	return {kind: 'leap', leap: leapOf(knowledge, {...shown, cells})};
}
