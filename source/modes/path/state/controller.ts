import {type AppState, type Entry, refuse, say} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {begin} from '../../../app/play/starting.js';
import {nextTile, ruledEntries} from '../../../app/room/state/aids.js';
import {ruledCommand} from '../../../app/room/state/commands.js';
import {oneRoomController} from '../../../app/room/state/controller.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {coveredBy} from '../../../room/play.js';
import {suggestedRoom} from '../progress.js';
import {type PathPlay, placeOf} from '../stored.js';
import {enter, freshPlay} from './starting.js';
import {hasTidy} from './steps.js';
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

const shared = oneRoomController<PathPlay>();

export const pathController: PlayController<PathPlay> = {
	...shared,
	title: play => placeOf(play).name,
	slot: () => 'path',
	isUnderWay: ({room: {play}}) =>
		play.status === 'playing' && coveredBy(play, 'open').length - play.room.open.length >= worthAsking,
	costOfAbandoning: () => 'It will start afresh, and no star is lost.',
	context: (_state, {room}) => (room.play.status === 'playing' ? 'path-room' : 'path-cleared'),
	command: (_state, {room}, text) =>
		['next', 'skip'].includes(text)
			? {type: 'path-next'}
			: text === 'map'
				? map.action
				: ruledCommand(roomSeen(room.play), text),
	more: (state, play) => ({
		entries: [...ruledEntries(state, roomSeen(play.room.play), hasTidy(play)), map],
		keyed: [nextTile, {label: 'SKIP', action: {type: 'path-next'}}],
	}),
	leadsOn: true,
	hasNoReplay: true,
	handlers: {
		...shared.handlers,
		'room-move': (state, {move}) => makePathMove(state, move),
		new: toNextRoom,
		restart,
		pause: state => refuse(state, 'The path is not raced, and needs no pause.'),
		copy: state => say(state, `This room is minedelve path ${pathPlayOf(state).room.seed}`, 'cyan'),
	},
};
