import {randomFrom} from '../board/random.js';
import {rulesOf} from '../board/rules/combine.js';
import type {RuledRoom} from '../board/rules/room.js';
import type {Sight} from '../board/rules/sight.js';
import {type Dealt, dealRoom} from '../solver/ruled/deal/deal.js';
import {rateRoom} from '../solver/ruled/deal/rate-room.js';
import {gradeOfEffort, orderFor} from './grades.js';

export type RoomGrade =
	| {
			readonly isFair: true;
			readonly grade: number;
			readonly effort: number;
			/** Leaps and deep digs by the easiest way, and how many different tricks they are. */
			readonly leaps: number;
			readonly tricks: number;
			/** The facts in the longest step. */
			readonly longest: number;
			/** The largest share of the safe tiles that one Tidy opens. */
			readonly tidied: number;
	  }
	/** No reasoning opens another tile from this sight. */
	| {readonly isFair: false; readonly sight: Sight};

/** Grades any room, dealt or written, from its open tiles. Throws TooHard where the solver can settle nothing. */
export function gradeRoom(room: RuledRoom): RoomGrade {
	const rating = rateRoom(room);
	return rating.isFair ? {...rating, grade: gradeOfEffort(rating.effort), tricks: rating.tricks.length} : rating;
}

/** The room that a seed names, in play and in print alike. */
export function seededRoom(rules: readonly string[], grade: number, seed: string): Dealt {
	const {ids} = rulesOf(rules);
	return dealRoom(orderFor(ids, grade), randomFrom('room', ids.join('+'), grade, seed));
}
