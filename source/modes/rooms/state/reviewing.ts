import {type AppState, hushed} from '../../../app/app-state.js';
import {startJob} from '../../../app/pending.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import type {Spotlight} from '../../../app/room/state/in-play.js';
import {clamp} from '../../../board/grid.js';
import type {RoomGame} from '../../../room/game.js';
import type {Moment, RoomReview} from '../../../room/review.js';
import {InputError} from '../../../text/input-error.js';
import {singleRoomOf} from './turn.js';

/** A review that is being stepped through. `before` is the spotlight to go back to. */
export type Reviewing = {
	readonly review: RoomReview;
	readonly way: 'own' | 'easiest';
	readonly at: number;
	readonly before: Spotlight | undefined;
};

export function finishedRoom(state: AppState): RoomGame {
	const {room} = singleRoomOf(state);
	if (room.play.status === 'playing') throw new InputError('A room is reviewed once it has ended.');
	return room;
}

export function momentOf({review, way, at}: Reviewing): Moment | undefined {
	return review[way][at];
}

function shown(state: AppState, reviewing: Reviewing): AppState {
	const {reason, cell} = momentOf(reviewing) ?? {};
	const is = cell !== undefined && reason?.proof.settled.traps.includes(reason.proof.cell) ? 'trap' : 'safe';
	const target = reason && ({cell: reason.proof.cell, is} as const);
	const spotlight: Spotlight = {cause: 'review', facts: reason?.proof.facts ?? [], reason, target};
	return changePlayScreen({...hushed(state), animations: undefined}, {reviewing, spotlight});
}

/** Opens the review of the room that has just ended, or closes it. */
export function toggleReview(state: AppState): AppState {
	const {reviewing, spotlight} = playScreenOf(state) ?? {};
	if (reviewing) return changePlayScreen(hushed(state), {reviewing: undefined, spotlight: reviewing.before});
	const game = finishedRoom(state);
	const before = spotlight && {...spotlight, reading: undefined};
	return startJob(state, {
		name: 'roomReview',
		input: game,
		label: 'Reviewing the room',
		holds: 'for-another-board',
		onAnswer: (later, review) => shown(later, {review, way: review.own.length > 0 ? 'own' : 'easiest', at: 0, before}),
	});
}

/** The easiest way follows the player's own, so that one button goes through it all. */
export function stepReview(state: AppState, by: number | 'way'): AppState {
	const reviewing = playScreenOf(state)?.reviewing;
	if (!reviewing) return state;
	const {review, way, at} = reviewing;
	const other = way === 'own' ? 'easiest' : 'own';
	if (by === 'way') return shown(state, {...reviewing, way: other, at: 0});
	const last = Math.max(0, review[way].length - 1);
	if (clamp(at + by, 0, last) === at + by) return shown(state, {...reviewing, at: at + by});
	return shown(state, {...reviewing, way: other, at: by > 0 ? 0 : Math.max(0, review[other].length - 1)});
}
