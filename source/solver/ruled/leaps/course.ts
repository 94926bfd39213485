import type {Cell} from '../../../board/grid.js';
import type {Draft, Job} from '../deal/draft.js';
import {Walk} from '../deal/walk.js';
import type {Knowledge} from '../engine/knowledge.js';
import {allPairs} from '../engine/pairs.js';
import {liveFacts} from '../search/layouts.js';
import {distinct, shortestLeap, shortOffers} from './offers.js';
import type {BoardOrder} from './order.js';
import {Proofs, type Shown} from './proofs.js';
import {makePlainMoves, open} from './ripple.js';

/** One position on the easiest way, and the tiles that its easiest leap opens or marks, ripple and all. */
export type Turn = {readonly offers: readonly Shown[]; readonly opened: readonly Cell[]};

/** How a board goes by the easiest way. `opening` is decided on entry, and `stuck` is the safe tiles that it never reaches. */
export type Course = {
	readonly opening: readonly Cell[];
	readonly turns: readonly Turn[];
	readonly stuck: readonly Cell[];
};

/** Some of the offers, found cheaply: those of two facts, and longer ones only while there are too few. */
function offersAt(knowledge: Knowledge, {ground}: Draft, order: BoardOrder, isFirst: boolean): Shown[] {
	const pairs = allPairs(knowledge).filter(({safe}) => safe.length > 0);
	const offers = distinct(pairs.sort((a, b) => Math.min(...a.safe) - Math.min(...b.safe)));
	const wanted = isFirst ? order.firstOffers : 1;
	const most = offers.length > 0 ? order.depth : order.easiest;
	if (offers.length >= wanted || most === shortestLeap) return offers;
	const facts = liveFacts(knowledge).filter(fact => fact !== knowledge.frame.wholeLaw);
	const tiles = knowledge
		.undecidedTiles()
		.filter(cell => !ground.traps[cell] && !pairs.some(({safe}) => safe.includes(cell)));
	for (const more of shortOffers(new Proofs(knowledge, ground, facts), tiles, most)) {
		if (offers.push(...more) >= wanted) break;
	}
	return offers;
}

export function courseOf({frame, budget}: Job, order: BoardOrder, draft: Draft): Course {
	const {ground} = draft;
	const walk = new Walk(frame, budget, draft);
	const {knowledge} = walk;
	let hidden = frame.floor;
	const settle = (): Cell[] => {
		makePlainMoves(knowledge, ground);
		const opened = hidden.filter(cell => knowledge.values[cell]! >= 0);
		hidden = knowledge.undecidedTiles();
		return opened;
	};
	const opening = settle();
	const turns: Turn[] = [];
	while (knowledge.tilesLeft > 0) {
		const offers = offersAt(knowledge, draft, order, turns.length === 0);
		const [easiest] = offers;
		if (!easiest) break;
		for (const cell of easiest.safe) open(knowledge, ground, cell);
		for (const cell of easiest.traps) knowledge.decide(cell, 1);
		turns.push({offers, opened: settle()});
	}
	walk.pay();
	return {opening, turns, stuck: hidden.filter(cell => !ground.traps[cell])};
}
