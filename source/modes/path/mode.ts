import type {Bare} from '../../app/actions.js';
import {type AppState, hushed} from '../../app/app-state.js';
import {all, arrows, type Bindings, each} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import {changeSettings} from '../../app/navigation.js';
import {perform} from '../../app/perform.js';
import {ruledRoomFeature} from '../../app/room/feature.js';
import {changeScreen, pushScreen} from '../../app/stack.js';
import type {Pointer} from '../../storage/settings.js';
import {commands} from './commands.js';
import {menu} from './menu.js';
import {type PathRecords, path} from './records.js';
import {pathRooms, roomNamed, roomsPerChapter} from './rooms/list.js';
import {pathController, toNextRoom} from './state/controller.js';
import {enter, presentRoom, teach} from './state/starting.js';
import {withSwitchSet} from './state/steps.js';
import {pathPlayOf} from './state/turn.js';
import {statistics} from './statistics.js';
import {type PathPlay, pathKind} from './stored.js';
import {detoursFrom} from './views/buttons.js';
import {chaptersAcross, selectedRoom} from './views/map.js';
import {pathPresenter} from './views/presenter.js';

declare module '../../app/mode.js' {
	interface Actions {
		/** By default, the room that is under way or next. */
		path: {id?: string | undefined};
		'path-next': {pointer?: Pointer};
		/** What the lit button does in a cleared room. */
		'path-onward': Bare;
		/** The first room of a rule's chapter; by default, of a rule of the room in play. */
		'rule-lessons': {rules?: readonly string[]};
		'path-map': Bare;
		'path-select': {index: number};
		'path-step': {across?: number; down?: number};
		'path-play': Bare;
	}
	interface Screens {
		/** The map, with a room selected. */
		path: {index: number};
	}
	interface Contexts {
		'path-room': true;
		'path-cleared': true;
		'path-map': true;
	}
	interface PlayScreen {
		/** The tile of the step for which `tapVerb` was last set. */
		readonly switchedFor?: string | undefined;
	}
	interface Plays {
		path: PathPlay;
	}
	interface Records {
		readonly path: PathRecords;
	}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['path-cleared'], name: 'Enter', hint: 'Enter go on', leads: true, keys: all('enter', {type: 'path-onward'})},
	{contexts: ['path-room'], name: 'i', hint: 'i hint', help: 'A hint, for a star: where to look, then the move, then its proof.', keys: {i: {type: 'hint'}}},
	{contexts: ['path-room'], name: 'Digits', help: 'On a letter, note its number. On hexagons, 7 9 4 6 1 3 step.', keys: each('0 1 2 3 4 5 6 7 8 9', digit => ({type: 'room-note', number: Number(digit)}))},
	{contexts: ['path-room', 'path-cleared'], name: 'm', hint: 'm map', help: 'The map of the path.', keys: {m: {type: 'path-map'}}},
	{contexts: ['path-room', 'path-cleared'], name: 'n', help: 'Go on to the next room.', keys: {n: {type: 'path-next'}}},
	{contexts: ['path-room', 'path-cleared'], name: 'r', help: 'Start the room again, with all its stars to win.', keys: {r: {type: 'restart'}}},
	{contexts: ['path-map'], name: 'Arrows', hint: 'Arrows choose', leads: true, keys: arrows({type: 'path-step', down: -1}, {type: 'path-step', down: 1}, {type: 'path-step', across: -1}, {type: 'path-step', across: 1})},
	{contexts: ['path-map'], name: 'Home, End', keys: {home: {type: 'path-select', index: 0}, end: {type: 'path-select', index: pathRooms.length - 1}}},
	{contexts: ['path-map'], name: 'Enter', hint: 'Enter play', leads: true, keys: all('enter space', {type: 'path-play'})},
	{contexts: ['path-map'], name: 'm', keys: {m: {type: 'back'}}},
];

function select(state: AppState, index: number): AppState {
	return pathRooms[index] ? changeScreen(state, 'path', {index}) : state;
}

export const mode: Mode = {
	id: 'path',
	uses: [ruledRoomFeature],
	play: {stored: pathKind, controller: pathController, present: pathPresenter},
	records: {path},
	hasWonUnder: (records, rule) => records.path.some(({id}) => id.replace(/-\d+$/, '') === rule),
	commands,
	menu,
	statistics,
	help: [{topic: 'Delve', order: 45, title: 'Keys on the path', contexts: ['path-room']}],
	lines: {
		help: ['path: go on along the path. path liar-2: open one of its rooms.'],
	},
	phrase: text => (text.startsWith('path ') ? {type: 'path', id: roomNamed(text.slice('path '.length)).id} : undefined),
	components: async () => (await import('./screens/map.js')).components,
	screens: {path: {context: 'path-map'}},
	bindings,
	contexts: {
		'path-room': ['moving', 'digging', 'typing', 'ruled', 'proving', 'leaving'],
		'path-cleared': ['typing', 'proving', 'leaving'],
		'path-map': ['helped', 'returning'],
	},
	fingerHints: {'path-map': 'Tap a room, then PLAY'},
	words: {path: {type: 'path'}, lesson: {type: 'rule-lessons'}},
	settle: withSwitchSet,
	handlers: {
		path: (state, {id}) => enter(state, id === undefined ? presentRoom(state) : roomNamed(id)),
		'path-next': (state, {pointer}) => toNextRoom(pointer ? changeSettings(state, {pointer}) : state),
		'path-onward': state => perform(state, detoursFrom(state, pathPlayOf(state))[0]?.action ?? {type: 'path-next'}),
		'rule-lessons': (state, {rules}) => teach(state, rules),
		'path-map': state => hushed(pushScreen(state, {kind: 'path', index: presentRoom(state).index})),
		'path-select': (state, {index}) => select(state, index),
		'path-step': (state, {across = 0, down = 0}) =>
			select(state, selectedRoom(state).index + across + down * roomsPerChapter * chaptersAcross(state.terminal)),
		'path-play': state => enter(state, selectedRoom(state)),
	},
};
