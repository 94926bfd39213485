import type {RoomGame} from '../../../room/game.js';
import {passRoomTime} from '../../../room/game.js';
import type {Play} from '../../../storage/session.js';
import {type AppState, refuse} from '../../app-state.js';
import type {Handlers, PlayController} from '../../feature.js';
import {playClock, togglePause} from '../../play/clock.js';
import {diggingVerb} from '../../play/digging.js';
import {changePlayScreen, playOf, playScreenOf} from '../../play/screen.js';
import {actInRuledRoom, hintInRuledRoom, jumpInRuledRoom, moveInRuledRoom} from './aids.js';
import {roomSeen} from './in-play.js';

/** A play of one room with rules. */
type RoomInPlay = Extract<Play, {readonly room: RoomGame}>;

const inHand = (state: AppState): RoomInPlay => playOf(state) as RoomInPlay;

/** What every play of one room does alike. A mode spreads this, and adds its own. */
export function oneRoomController<Own extends RoomInPlay>() {
	return {
		noun: 'room',
		// A room is kept from the start, so that leaving it, or taking a lesson, does not deal a new one.
		isWorthKeeping: () => true,
		abandoned: play => ({...play, isAbandoned: true}),
		greeting: () => [],
		ruledRoom: ({room}) => roomSeen(room.play),
		grid: {verbOfPress: diggingVerb},
		// A room opens with clues to study, so its clock does not wait for a move.
		clock: playClock(
			state => inHand(state).room.play.status === 'playing',
			(state, milliseconds) => {
				const play = inHand(state);
				return changePlayScreen(state, {play: {...play, room: passRoomTime(play.room, milliseconds)}});
			},
		),
		handlers: {
			move: (state, {move}) => moveInRuledRoom(state, move),
			act: (state, {verb}) => (playScreenOf(state)?.isPaused ? togglePause(state) : actInRuledRoom(state, verb)),
			hint: hintInRuledRoom,
			jump: jumpInRuledRoom,
			odds: state => refuse(state, 'A room needs no odds: a tile can always be proven safe.'),
			save: state => refuse(state, 'A room saves itself after every move.'),
		},
	} satisfies Partial<Omit<PlayController<Own>, 'handlers'>> & {handlers: Handlers};
}
