import type {Action, Bare} from '../../app/actions.js';
import type {Feature} from '../../app/feature.js';
import {all, type Bindings, each} from '../../app/keys/binding.js';
import {type ReaderPosition, readerScreen} from '../../app/reader/position.js';
import {markAtCursor, noteAtCursor, showKey, togglePencil} from '../../app/room/state/aids.js';
import {roomInHand} from '../../app/room/state/in-play.js';
import {readProof} from '../../app/room/state/spotlight.js';
import type {RoomSetup} from '../../room/game.js';
import type {RoomMove} from '../../room/turn.js';
import {roomController} from './state/controller.js';
import type {Course} from './state/lessons.js';
import {teach} from './state/lessons.js';
import {type Choice, meetRoom, pickRoom} from './state/picker.js';
import {enterSingleRoom} from './state/starting.js';

declare module '../../app/mode.js' {
	interface Actions {
		'start-room': {setup: RoomSetup};
		/** The same, after a lesson in each rule that is new. */
		'meet-room': {setup: RoomSetup};
		'pick-room': {choice?: Choice; rules?: readonly string[]; grade?: number; refusal?: string};
		/** Each mode with a ruled room makes the move in its own way. */
		'room-move': {move: RoomMove};
		'room-mark': {mark: 'safe?' | 'trap?' | 'suspect'};
		'room-key': {letter?: number};
		'room-note': {number: number};
		pencil: Bare;
		why: {by: number};
		/** By default, in the rules of the room in play. */
		'rule-lessons': {rules?: readonly string[]};
	}
	interface Screens {
		rules: ReaderPosition;
		codex: ReaderPosition;
	}
	interface Contexts {
		'single-room': true;
		'room-paused': true;
		'room-over': true;
		'rule-lesson': true;
		rules: true;
		codex: true;
	}
	interface PlayScreen {
		readonly course?: Course | undefined;
	}
}

const tidy: Action = {type: 'room-move', move: {type: 'tidy'}};
const wipe: Action = {type: 'room-move', move: {type: 'wipe'}};

/** MORE lists keys that have help under the labels that they have on a classic board, where these mean other things. */
function unlisted({help, ...binding}: Bindings[number] & {help: string}): Bindings {
	return [binding, {...binding, help, keys: {}}];
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['room-paused'], name: 'p', hint: 'p resume', keys: all('space enter', {type: 'pause'})},
	{contexts: ['room-over'], name: 'n', hint: 'n new', keys: {n: {type: 'new'}}},
	{contexts: ['room-over'], name: 'v', hint: 'v replay', help: 'After a room, view its replay.', keys: {v: {type: 'watch'}}},
	{contexts: ['room-over'], name: 'w', hint: 'w why', keys: {w: {type: 'why', by: 1}}},
	{contexts: ['rule-lesson'], name: 'n', hint: 'n skip', keys: {n: {type: 'next-lesson'}}},
	{contexts: ['ruled'], name: 't', hint: 't tidy', help: 'Tidy: make every move that one fact proves.', keys: {t: tidy}},
	{contexts: ['single-room'], name: 'i', hint: 'i hint', help: 'A hint: where to look, then the move, then its proof.', keys: {i: {type: 'hint'}}},
	...unlisted({contexts: ['proving'], name: 'w, W', help: 'Why: the next step of the proof of a hint, a leap or a death; the step before.', keys: {w: {type: 'why', by: 1}, W: {type: 'why', by: -1}}}),
	...unlisted({contexts: ['ruled'], name: 's, x', help: 'Pencil a tile as safe?, or as trap?.', keys: {s: {type: 'room-mark', mark: 'safe?'}, x: {type: 'room-mark', mark: 'trap?'}}}),
	{contexts: ['ruled'], name: 'z', help: 'Wipe every pencil mark.', keys: {z: wipe}},
	{contexts: ['ruled'], name: 'P', help: 'Take up the pencil, so that clicks and taps make its marks; put it down.', keys: {P: {type: 'pencil'}}},
	...unlisted({contexts: ['ruled'], name: 'e', help: 'Edit the key of a cipher. Flagging a letter does too.', keys: {e: {type: 'room-key'}}}),
	{contexts: ['single-room', 'rule-lesson'], name: '0-8', help: 'On a letter, note its number.', keys: each('0 1 2 3 4 5 6 7 8', digit => ({type: 'room-note', number: Number(digit)}))},
	{contexts: ['ruled'], name: 'u', help: 'Suspect a clue of being the false one. Flagging it does too.', keys: {u: {type: 'room-mark', mark: 'suspect'}}},
	{contexts: ['ruled', 'rules'], name: 'T', help: 'Take the lesson in each rule of the room.', keys: {T: {type: 'rule-lessons'}}},
	{contexts: ['proving', 'room-paused'], name: '?', hint: '? rules', help: 'The rules of the room, each with an example.', keys: {'?': {type: 'open', screen: 'rules'}}},
	{contexts: ['single-room', 'room-paused'], name: 'p', help: 'Pause, with the room hidden.', keys: {p: {type: 'pause'}}},
	{contexts: ['single-room', 'room-paused', 'room-over'], name: 'r', help: 'Play the same room again, as practice.', keys: {r: {type: 'restart'}}},
	{contexts: ['single-room'], name: 'y', help: 'Copy the command that deals this room.', keys: {y: {type: 'copy'}}},
	{contexts: ['single-room'], name: 'o', keys: {o: {type: 'odds'}}},
	{contexts: ['rules', 'codex'], name: 'Enter', keys: all('enter ?', {type: 'back'})},
];

/** It stands outside rooms/, and names what is there only inside functions, so that a classic launch loads none of that. */
export const roomFeature: Feature = {
	modes: {room: () => roomController},
	screens: {rules: () => readerScreen('rules'), codex: () => readerScreen('codex')},
	bindings,
	contexts: {
		'single-room': ['moving', 'digging', 'typing', 'ruled', 'proving', 'renewing', 'leaving'],
		'room-paused': ['renewing', 'leaving'],
		'room-over': ['moving', 'typing', 'proving', 'renewing', 'copying', 'leaving'],
		'rule-lesson': ['moving', 'digging', 'typing', 'ruled', 'proving', 'leaving'],
		rules: ['scrolling', 'returning'],
		codex: ['scrolling', 'returning'],
	},
	words: {
		tidy,
		t: tidy,
		wipe,
		why: {type: 'why', by: 1},
		key: {type: 'room-key'},
		lesson: {type: 'rule-lessons'},
		rules: {type: 'open', screen: 'rules'},
		codex: {type: 'open', screen: 'codex'},
		rooms: {type: 'pick-room'},
	},
	handlers: {
		'start-room': (state, {setup}) => enterSingleRoom(state, setup),
		'meet-room': (state, {setup}) => meetRoom(state, setup),
		'pick-room': (state, action) => pickRoom(state, action),
		'room-mark': (state, {mark}) => markAtCursor(state, mark),
		'room-key': (state, {letter}) => showKey(state, letter),
		'room-note': (state, {number}) => noteAtCursor(state, number),
		pencil: state => togglePencil(state),
		why: (state, {by}) => readProof(state, by),
		'rule-lessons': (state, {rules}) => teach(state, rules ?? roomInHand(state).room.rules.map(({id}) => id)),
	},
};
