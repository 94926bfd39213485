import type {GivenRoom} from '../../../formats/format.js';
import {newRoomGame, type RoomGame, type RoomSetup} from '../../../room/game.js';
import {gradeRoom} from '../../../room/graded.js';
import {gradeRange} from '../../../room/grades.js';
import {enterRoom} from '../../../room/play.js';
import {ifSettled} from '../../../solver/ruled/too-hard.js';

export function singleRoom({setup, seed, id}: {setup: RoomSetup; seed: string; id: string}): RoomGame {
	return newRoomGame(setup, seed, id);
}

/** Whoever has a room's file or code has its traps, so it is practice. */
export function givenRoom({room, name, id}: GivenRoom & {id: string}): RoomGame {
	const graded = ifSettled(() => gradeRoom(room));
	const grade = graded?.isFair ? graded.grade : gradeRange.most;
	return {
		id,
		seed: '',
		grade,
		play: enterRoom(room),
		elapsed: 0,
		log: '',
		practice: true,
		given: {name, isFair: graded?.isFair ?? false},
	};
}

export {reviewRoom as roomReview} from '../../../room/review.js';
export {dailyRoom} from '../daily.js';
