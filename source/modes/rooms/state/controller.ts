import type {Entry} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {togglePause} from '../../../app/play/clock.js';
import {copyPlay} from '../../../app/play/copying.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {begin, freshId} from '../../../app/play/starting.js';
import {nextTile, ruledEntries} from '../../../app/room/state/aids.js';
import {ruledCommand} from '../../../app/room/state/commands.js';
import {oneRoomController} from '../../../app/room/state/controller.js';
import {roomSeen} from '../../../app/room/state/in-play.js';
import {unmetRules} from '../../../app/room/state/new-rules.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {roomCodeOf} from '../../../formats/room-code.js';
import {isRoomUnderWay, restartedRoom} from '../../../room/game.js';
import type {SingleRoomPlay} from '../../../storage/kinds/room.js';
import {isFinished} from '../../../storage/session.js';
import {stepReview, toggleReview} from './reviewing.js';
import {dealSingleRoom, playOfRoom} from './starting.js';
import {makeRoomMove, singleRoomOf} from './turn.js';

const otherRules: Entry = {label: 'OTHER RULES', detail: 'Pick rules and a grade.', action: {type: 'pick-room'}};

const shared = oneRoomController<SingleRoomPlay>();

export const roomController: PlayController<SingleRoomPlay> = {
	...shared,
	title: ({room: {daily, given, play}}) =>
		daily
			? 'Daily room'
			: (given?.name ??
				rulesOf(play.room.rules)
					.all.map(({name}) => name)
					.join(' + ')),
	slot: ({room}) => (room.daily ? 'daily room' : 'room'),
	isUnderWay: ({room}) => isRoomUnderWay(room),
	costOfAbandoning: ({room}) => `It counts as a loss${room.practice ? ' in practice' : ''}.`,
	context: (state, {room}) =>
		playScreenOf(state)?.reviewing
			? 'room-review'
			: room.play.status !== 'playing'
				? 'room-over'
				: playScreenOf(state)?.isPaused
					? 'room-paused'
					: 'single-room',
	command: (_state, {room}, text) => ruledCommand(roomSeen(room.play), text),
	more: (state, {room}) => ({
		entries: [
			...(playScreenOf(state)?.isPaused ? [] : ruledEntries(state, roomSeen(room.play), state.settings.tidy)),
			otherRules,
		],
		keyed: [
			nextTile,
			{label: 'NEW', action: {type: 'new'}},
			{label: unmetRules(state, room.play.room.rules).length > 0 && 'LESSON', action: {type: 'rule-lessons'}},
		],
	}),
	costOf(play, {type}) {
		if (play.room.practice || isFinished(play)) return undefined;
		return type === 'copy' ? 'seed' : type === 'hint' && play.room.play.hints === 0 ? 'help' : undefined;
	},
	handlers: {
		...shared.handlers,
		'room-move': (state, {move}) => makeRoomMove(state, move),
		pause: togglePause,
		review: toggleReview,
		'review-step': (state, {by}) => stepReview(state, by),
		new(state) {
			const {play, grade} = singleRoomOf(state).room;
			return dealSingleRoom(state, {rules: play.room.rules, grade});
		},
		restart: state => begin(state, playOfRoom(restartedRoom(singleRoomOf(state).room, freshId(state))), true),
		copy(state) {
			const {play, practice} = singleRoomOf(state).room;
			return copyPlay(state, () => ({
				what: "This room's code",
				text: roomCodeOf(play.room),
				givesAway: practice ? undefined : 'code',
			}));
		},
	},
};
