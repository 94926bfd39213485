import type {Bare} from '../../app/actions.js';
import {all, type Bindings, each} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import {replayFeature} from '../../app/replay/state/feature.js';
import {ruledRoomFeature} from '../../app/room/feature.js';
import {ruleExhibit} from '../../app/room/views/examples.js';
import type {GivenRoom} from '../../formats/format.js';
import type {RoomSetup} from '../../room/game.js';
import type {DailyRecord} from '../../storage/daily-record.js';
import {roomKind} from '../../storage/kinds/room.js';
import {codex} from './codex.js';
import {commands} from './commands/list.js';
import {dailySetup} from './daily.js';
import {dailyRoom, type RoomReplay, roomReplays, rooms} from './records.js';
import {roomController} from './state/controller.js';
import * as jobs from './state/jobs.js';
import {type PickerChoice, pickRoom} from './state/picker.js';
import {type Reviewing, stepReview} from './state/reviewing.js';
import {beginDailyRoom, enterSingleRoom, openGivenRoom, typedRoomSetup} from './state/starting.js';
import {statistics} from './statistics.js';
import {type RoomRecords, ruleRecord} from './tallies.js';
import {roomPresenter} from './views/presenter.js';

type OwnJobs = typeof jobs;

declare module '../../app/mode.js' {
	interface Actions {
		'open-room': GivenRoom;
		/** In a review, from the player's own way to the easiest, or back. */
		'review-way': Bare;
		'start-room': {setup: RoomSetup};
		'pick-room': {choice?: PickerChoice; rules?: readonly string[]; grade?: number; refusal?: string};
	}
	interface Contexts {
		'single-room': true;
		'room-paused': true;
		'room-over': true;
		'room-review': true;
	}
	interface PlayScreen {
		readonly reviewing?: Reviewing | undefined;
	}
	interface Records {
		readonly rooms: RoomRecords;
		readonly roomReplays: readonly RoomReplay[];
		readonly dailyRoom: DailyRecord | undefined;
	}
	interface Jobs extends OwnJobs {}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['room-paused'], name: 'p', hint: 'p resume', keys: all('space enter', {type: 'pause'})},
	{contexts: ['room-paused'], name: '?', hint: '? rules', trails: true, keys: {'?': {type: 'open', screen: 'rules'}}},
	{contexts: ['room-over'], name: 'n', hint: 'n new', keys: {n: {type: 'new'}}},
	{contexts: ['room-over'], name: 'x', hint: 'x review', help: 'After a room, review your leaps and the easiest way.', keys: {x: {type: 'review'}}},
	{contexts: ['room-review'], name: 'Left, Right', hint: '← → step', keys: {...all('right down l j space enter', {type: 'review-step', by: 1}), ...all('left up h k', {type: 'review-step', by: -1})}},
	{contexts: ['room-review'], name: 'e', hint: 'e other way', keys: all('e tab', {type: 'review-way'})},
	{contexts: ['room-review'], name: 'Esc', hint: 'Esc back', keys: all('escape x q', {type: 'review'})},
	{contexts: ['room-over', 'room-review'], name: 'v', hint: 'v replay', help: 'After a room, view its replay.', keys: {v: {type: 'watch'}}},
	{contexts: ['room-over', 'room-review'], name: 'w', hint: 'w why', keys: {w: {type: 'why', by: 1}}},
	{contexts: ['single-room'], name: 'i', hint: 'i hint', help: 'A hint: where to look, then the move, then its proof.', keys: {i: {type: 'hint'}}},
	{contexts: ['single-room'], name: 'Digits', help: 'On a letter, note its number. On hexagons, 7 9 4 6 1 3 step.', keys: each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'room-note', number: Number(digit)}))},
	{contexts: ['single-room', 'room-paused'], name: 'p', help: 'Pause, with the room hidden.', keys: {p: {type: 'pause'}}},
	{contexts: ['single-room', 'room-paused', 'room-over'], name: 'r', help: 'Play the same room again, as practice.', keys: {r: {type: 'restart'}}},
	{contexts: ['single-room'], name: 'y', help: 'Copy a code that holds this room.', keys: {y: {type: 'copy'}}},
	{contexts: ['single-room'], name: 'o', keys: {o: {type: 'odds'}}},
];

export const mode: Mode = {
	id: 'rooms',
	uses: [ruledRoomFeature, replayFeature],
	play: {stored: roomKind, controller: roomController, present: roomPresenter},
	records: {rooms, roomReplays, dailyRoom},
	hasWonUnder: (records, rule) => ruleRecord(records.rooms, rule).won > 0,
	commands,
	menu: () => [
		{
			section: 'front',
			order: 30,
			label: 'Rooms',
			gist: 'pick the rules',
			detail: 'A fresh puzzle, under the rules and at the grade that you pick.',
			action: {type: 'pick-room'},
		},
		{section: 'lines', order: 40, label: 'Rooms', action: {type: 'pick-room'}},
		{section: 'lines', order: 41, label: 'Daily room', action: {type: 'start-daily', mode: 'rooms'}},
	],
	daily: {
		name: 'room',
		record: records => records.dailyRoom,
		begin: beginDailyRoom,
		exhibits: today => dailySetup(today).rules.map(ruleExhibit),
	},
	statistics,
	help: [{topic: 'Delve', order: 44, title: 'Keys in a room with rules', contexts: ['single-room']}],
	codex,
	lines: {
		help: [
			'room liar+pairs 3: a room with rules, at a grade. rooms: pick one. codex: the rules.',
			'daily room: the room of the day. The code of a room opens it.',
		],
	},
	phrase: text =>
		text.startsWith('room ') ? {type: 'start-room', setup: typedRoomSetup(text.slice('room '.length))} : undefined,
	components: async () => (await import('./screens/picker.js')).components,
	jobs,
	bindings,
	contexts: {
		'single-room': ['moving', 'digging', 'typing', 'ruled', 'proving', 'renewing', 'leaving'],
		'room-paused': ['renewing', 'leaving'],
		'room-review': ['proving'],
		'room-over': ['moving', 'typing', 'proving', 'renewing', 'copying', 'leaving'],
	},
	words: {rooms: {type: 'pick-room'}},
	handlers: {
		'start-room': (state, {setup}) => enterSingleRoom(state, setup),
		'open-room': openGivenRoom,
		'review-way': state => stepReview(state, 'way'),
		'pick-room': pickRoom,
	},
};
