import {type AppState, type Entry, say} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {playClock} from '../../../app/play/clock.js';
import {diggingVerb} from '../../../app/play/digging.js';
import {changePlayScreen} from '../../../app/play/screen.js';
import {begin} from '../../../app/play/starting.js';
import {
	actInRuledRoom,
	hintInRuledRoom,
	jumpInRuledRoom,
	moveInRuledRoom,
	ruledEntries,
} from '../../../app/room/state/aids.js';
import {ruledCommand} from '../../../app/room/state/commands.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {passRoomTime} from '../../../room/game.js';
import {coveredBy} from '../../../room/play.js';
import {suggestedRoom} from '../progress.js';
import {isAllPlain} from '../rooms/list.js';
import {type PathPlay, placeOf} from '../stored.js';
import {enter, freshPlay} from './starting.js';
import {makePathMove, pathPlayOf} from './turn.js';

/** With fewer tiles opened, there is too little to lose for a question to be asked. */
const worthAsking = 10;

const map: Entry = {label: 'MAP', key: 'm', detail: 'Every chapter and room of the path.', action: {type: 'path-map'}};

export function toNextRoom(state: AppState): AppState {
	return enter(state, suggestedRoom(state, placeOf(pathPlayOf(state))));
}

function restart(state: AppState): AppState {
	const play = pathPlayOf(state);
	return begin(state, freshPlay(state, placeOf(play), play.from), true);
}

export const pathController: PlayController<PathPlay> = {
	noun: 'room',
	title: play => placeOf(play).name,
	slot: () => 'path',
	isWorthKeeping: () => true,
	isUnderWay: ({room: {play}}) =>
		play.status === 'playing' && coveredBy(play, 'open').length - play.room.open.length >= worthAsking,
	abandoned: play => ({...play, isAbandoned: true}),
	costOfAbandoning: () => 'It will start afresh, and no star is lost.',
	greeting: () => [],
	context: (_state, {room}) => (room.play.status === 'playing' ? 'path-room' : 'path-cleared'),
	ruledRoom: ({room}) => roomSeen(room.play),
	command: (_state, {room}, text) =>
		['next', 'skip'].includes(text)
			? {type: 'path-next'}
			: text === 'map'
				? map.action
				: ruledCommand(roomSeen(room.play), text),
	more: (state, play) => ({
		entries: [
			...ruledEntries(state, roomSeen(play.room.play)).filter(({key}) => key !== 't' || !isAllPlain(placeOf(play))),
			map,
		],
		labels: {tab: 'NEXT TILE', '?': 'RULES', n: 'SKIP'},
	}),
	grid: {verbOfPress: diggingVerb},
	clock: playClock(
		state => pathPlayOf(state).room.play.status === 'playing',
		(state, milliseconds) => {
			const play = pathPlayOf(state);
			return changePlayScreen(state, {play: {...play, room: passRoomTime(play.room, milliseconds)}});
		},
	),
	leadsOn: true,
	hasNoReplay: true,
	handlers: {
		'room-move': (state, {move}) => makePathMove(state, move),
		move: (state, {move}) => moveInRuledRoom(state, move),
		act: (state, {verb}) => actInRuledRoom(state, verb),
		hint: hintInRuledRoom,
		jump: jumpInRuledRoom,
		new: toNextRoom,
		restart,
		pause: state => say(state, 'The path is not raced, and needs no pause.', 'yellow'),
		copy: state => say(state, `This room is minedelve path ${pathPlayOf(state).room.seed}`, 'cyan'),
		odds: state => say(state, 'A room needs no odds: a tile can always be proven safe.', 'yellow'),
		save: state => say(state, 'A room saves itself after every move.', 'yellow'),
	},
};
