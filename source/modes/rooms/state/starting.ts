import type {AppState} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {commitPlay, keptPlays} from '../../../app/play/plays.js';
import {begin, freshId, freshSeed, resume} from '../../../app/play/starting.js';
import {centreOf, distanceBetween} from '../../../board/grid.js';
import {parseRules} from '../../../board/rules/combine.js';
import type {RoomGame, RoomSetup} from '../../../room/game.js';
import {defaultGrade, gradeRange} from '../../../room/grades.js';
import type {SingleRoomPlay} from '../../../storage/kinds/room.js';
import {roomKind} from '../../../storage/kinds/room.js';
import {InputError} from '../../../text/input-error.js';
import {requireInRange} from '../../../text/range.js';

/** The cursor starts on a clue, so that what it reads is drawn from the first. */
export function playOfRoom(room: RoomGame): SingleRoomPlay {
	const dealt = room.play.room;
	const distance = (cell: number): number => distanceBetween(dealt, cell, centreOf(dealt));
	const [cursor = centreOf(dealt)] = dealt.open.toSorted((a, b) => distance(a) - distance(b));
	return {kind: 'room', room, cursor, revision: 0};
}

export function dealSingleRoom(state: AppState, setup: RoomSetup): AppState {
	const {seed} = state;
	const id = freshId(state);
	return startJob(state, {
		name: 'singleRoom',
		input: {setup, seed: freshSeed(state), id},
		label: 'Dealing the room',
		holds: 'for-another-board',
		onAnswer: (later, room) => begin(later, playOfRoom({...room, practice: seed !== undefined})),
	});
}

/** Deals a room. One that a seed names is taken up again, if it is the one that is kept. */
export function enterSingleRoom(state: AppState, setup: RoomSetup): AppState {
	const same = keptPlays(state).find(
		play =>
			play.kind === 'room' &&
			play.holder === undefined &&
			play.room.seed === state.seed &&
			play.room.grade === setup.grade &&
			String(play.room.play.room.rules) === String(setup.rules),
	);
	if (same?.kind !== 'room') return dealSingleRoom(state, setup);
	const resumed = resume({...state, seed: undefined}, same);
	return same.room.practice ? resumed : commitPlay(resumed, roomKind.asPractice(same));
}

/** Reads "liar+pairs", or "liar+pairs 3" with a grade. */
export function typedRoomSetup(text: string): RoomSetup {
	const [, rules = '', grade = String(defaultGrade)] = /^(.*?)(?: (?:grade )?([-\d.]+))?$/.exec(text) ?? [];
	if (/\w \w/.test(rules)) throw new InputError('Join rules by +, and give a grade last, as in room liar+pairs 3.');
	requireInRange('The grade', Number(grade), gradeRange);
	return {rules: parseRules(rules).ids, grade: Number(grade)};
}
