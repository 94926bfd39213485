import type {Cell} from '../../../board/grid.js';
import {type RuledRoom, trapsOf} from '../../../board/rules/room.js';
import {type Sight, sightOf} from '../../../board/rules/sight.js';
import type {Deeper} from '../advance.js';
import {type Frame, frameOf} from '../engine/frame.js';
import {anyProof} from '../prove.js';
import {type Budget, forHints, shortProof} from '../search/short-proof.js';
import {type Draft, secretsUnder} from './draft.js';
import {Walk} from './walk.js';
import {type Leg, nextLeg, type Rating, ratingOf, tidiedIn, tidyLeg} from './way.js';

export type RoomRating =
	/** `tidied` is the largest share of the safe tiles that one Tidy opens. */
	| (Rating & {readonly isFair: true; readonly tidied: number})
	/** No reasoning opens another tile from this sight. */
	| {readonly isFair: false; readonly sight: Sight};

/** The way that the hints take through a draft; and where that sticks, the safe tiles left and the traps proven. */
export function exactWay(
	{frame, budget}: {readonly frame: Frame; readonly budget: Budget},
	draft: Draft,
	lastResort?: Deeper,
): {legs: Leg[]; left: number; proven: Cell[]} {
	const walk = new Walk({frame, budget}, draft);
	const deeper: Deeper = knowledge => shortProof(knowledge, draft.ground, forHints, budget) ?? lastResort?.(knowledge);
	const legs: Leg[] = [];
	for (let leg: Leg | undefined = tidyLeg(walk); leg; leg = walk.safeLeft > 0 ? nextLeg(walk, deeper) : undefined) {
		legs.push(leg);
	}
	return {legs, left: walk.safeLeft, proven: frame.floor.filter(cell => walk.knowledge.values[cell] === 1)};
}

/** Plays a room from its open tiles as the hints would. Throws TooHard where the search can settle nothing. */
export function rateRoom(room: RuledRoom): RoomRating {
	const frame = frameOf(room);
	const {shown, fog, open} = room;
	const traps = trapsOf(room);
	const trapCount = traps.reduce((sum, trap) => sum + trap, 0);
	const ground = {traps, trapCount, fog, shown, measures: [], secrets: secretsUnder(frame, traps, shown)};
	const {legs, left, proven} = exactWay({frame, budget: {left: 0}}, {ground, lights: open}, anyProof);
	const opened = [...open, ...legs.flatMap(({dug}) => dug)];
	if (left > 0) return {isFair: false, sight: sightOf(room, opened, {traps: proven})};
	const tidied = Math.max(...legs.map(tidiedIn)) / (frame.floor.length - trapCount || 1);
	return {isFair: true, ...ratingOf(legs), tidied};
}
