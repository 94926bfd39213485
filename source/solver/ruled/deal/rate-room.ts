import {type RuledRoom, trapsOf} from '../../../board/rules/room.js';
import {type Sight, sightOf} from '../../../board/rules/sight.js';
import type {Deeper} from '../advance.js';
import {frameOf} from '../engine/frame.js';
import {anyProof} from '../prove.js';
import {forHints, shortProof} from '../search/short-proof.js';
import {secretsUnder} from './draft.js';
import {Walk} from './walk.js';
import {entryLeg, nextLeg, type Rating, ratingOf, tidiedIn} from './way.js';

export type RoomRating =
	/** `tidied` is the largest share of the safe tiles that one Tidy opens. */
	| (Rating & {readonly isFair: true; readonly tidied: number})
	/** No reasoning opens another tile from this sight. */
	| {readonly isFair: false; readonly sight: Sight};

/** Plays a room from its open tiles as the hints would. Throws TooHard where the search can settle nothing. */
export function rateRoom(room: RuledRoom): RoomRating {
	const frame = frameOf(room);
	const {shown, fog, open} = room;
	const traps = trapsOf(room);
	const trapCount = traps.reduce((sum, trap) => sum + trap, 0);
	const ground = {traps, trapCount, fog, shown, measures: new Int16Array(), secrets: secretsUnder(frame, traps, shown)};
	const budget = {left: 0};
	const walk = new Walk(frame, budget, {ground, lights: open});
	const deeper: Deeper = knowledge => shortProof(knowledge, ground, forHints, budget) ?? anyProof(knowledge);
	const legs = [entryLeg(walk)];
	while (walk.safeLeft > 0) {
		const leg = nextLeg(walk, deeper, true);
		if (!leg) {
			const proven = frame.floor.filter(cell => walk.knowledge.values[cell] === 1);
			return {isFair: false, sight: sightOf(room, [...open, ...legs.flatMap(({dug}) => dug)], {traps: proven})};
		}
		legs.push(leg);
	}
	const tidied = Math.max(...legs.map(tidiedIn)) / (frame.floor.length - trapCount || 1);
	return {isFair: true, ...ratingOf(legs), tidied};
}
