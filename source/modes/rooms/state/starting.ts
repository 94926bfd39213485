import type {AppState} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {keptPlays, madePractice} from '../../../app/play/plays.js';
import {begin, freshId, freshSeed, resume} from '../../../app/play/starting.js';
import {firstCursor} from '../../../app/room/state/in-play.js';
import {parseRules} from '../../../board/rules/combine.js';
import type {GivenRoom} from '../../../formats/format.js';
import {roomCodeOf} from '../../../formats/room-code.js';
import type {RoomGame, RoomSetup} from '../../../room/game.js';
import {defaultGrade, gradeRange} from '../../../room/grades.js';
import type {SingleRoomPlay} from '../../../storage/kinds/room.js';
import {isFinished} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {requireInRange} from '../../../text/range.js';

export function playOfRoom(room: RoomGame): SingleRoomPlay {
	return {kind: 'room', room, cursor: firstCursor(room.play.room), revision: 0};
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

function resumeAsPractice(state: AppState, play: SingleRoomPlay): AppState {
	const resumed = resume(state, play);
	return play.room.practice ? resumed : madePractice(resumed);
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
	return same?.kind === 'room' ? resumeAsPractice({...state, seed: undefined}, same) : dealSingleRoom(state, setup);
}

/** A room from a file or a code. If it is the one that is kept, that is taken up again. */
export function openGivenRoom(state: AppState, {room, name}: GivenRoom): AppState {
	const code = roomCodeOf(room);
	const same = keptPlays(state).find(
		(play): play is SingleRoomPlay =>
			play.kind === 'room' &&
			play.holder === undefined &&
			!isFinished(play) &&
			roomCodeOf(play.room.play.room) === code,
	);
	if (same) return resumeAsPractice(state, same);
	return startJob(state, {
		name: 'givenRoom',
		input: {room, name, id: freshId(state)},
		label: 'Grading the room',
		holds: 'for-another-board',
		onAnswer: (later, game) => begin(later, playOfRoom(game)),
	});
}

export function beginDailyRoom(state: AppState, practice: boolean): AppState {
	const daily = state.today;
	return startJob(state, {
		name: 'dailyRoom',
		input: {date: daily, id: freshId(state)},
		label: "Dealing today's room",
		holds: 'for-another-board',
		onAnswer: (later, room) => begin(later, playOfRoom({...room, practice, daily})),
	});
}

/** Reads "liar+pairs", or "liar+pairs 3" with a grade. */
export function typedRoomSetup(text: string): RoomSetup {
	const [, rules = '', grade = String(defaultGrade)] = /^(.*?)(?: (?:grade )?([-\d.]+))?$/.exec(text) ?? [];
	if (/\w \w/.test(rules)) throw new InputError('Join rules by +, and give a grade last, as in room liar+pairs 3.');
	requireInRange('The grade', Number(grade), gradeRange);
	return {rules: parseRules(rules).ids, grade: Number(grade)};
}
