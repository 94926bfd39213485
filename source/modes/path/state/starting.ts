import type {AppState} from '../../../app/app-state.js';
import {keptPlays} from '../../../app/play/plays.js';
import {playOf} from '../../../app/play/screen.js';
import {begin, freshId, resume} from '../../../app/play/starting.js';
import {firstCursor, roomInHand} from '../../../app/room/state/in-play.js';
import {enterRoom} from '../../../room/play.js';
import {idOf, isFinished} from '../../../storage/session.js';
import {starsOf, suggestedRoom} from '../progress.js';
import {boardOf, chapters, type PathRoom, pathRooms} from '../rooms/list.js';
import {type PathPlay, placeOf} from '../stored.js';
import {stepIn} from './steps.js';

export function freshPlay(state: AppState, place: PathRoom, from?: string): PathPlay {
	const {room, grade} = boardOf(place);
	const game = {id: freshId(state), seed: place.id, grade, play: enterRoom(room), elapsed: 0, log: '', practice: false};
	const play: PathPlay = {kind: 'path', room: game, slips: 0, from, cursor: firstCursor(room), revision: 0};
	return {...play, cursor: stepIn(play)?.clues[0] ?? play.cursor};
}

export function keptPathPlay(state: AppState): PathPlay | undefined {
	return keptPlays(state).find(play => play.kind === 'path');
}

/** The room that is under way, or else the next. */
export function presentRoom(state: AppState): PathRoom {
	const kept = keptPathPlay(state);
	return kept ? placeOf(kept) : suggestedRoom(state);
}

export function enter(state: AppState, place: PathRoom, from?: string): AppState {
	const kept = keptPathPlay(state);
	if (!kept || placeOf(kept) !== place) return begin(state, freshPlay(state, place, from));
	return resume(state, from === undefined ? kept : {...kept, from});
}

/** Opens the chapter of the first of these rules that is new. Clearing its first room leads back to the play in hand. */
export function teach(
	state: AppState,
	rules: readonly string[] = roomInHand(state).room.rules.map(({id}) => id),
): AppState {
	const openers = rules.flatMap(rule => chapters.find(({id}) => id === rule)?.rooms[0] ?? []);
	const place = openers.find(room => starsOf(state, room) === 0) ?? openers[0] ?? (pathRooms[0] as PathRoom);
	const play = playOf(state);
	return enter(state, place, play && play.kind !== 'path' && !isFinished(play) ? idOf(play) : undefined);
}
