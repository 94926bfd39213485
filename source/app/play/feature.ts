import {boardOf} from '../../storage/session.js';
import type {Action} from '../actions.js';
import type {AppState} from '../app-state.js';
import type {Clock, Feature, Grid, ScreenRules} from '../feature.js';
import {all, type Bindings, each} from '../keys/binding.js';
import {changeSettings} from '../navigation.js';
import {perform} from '../perform.js';
import {pushScreen, showDialog} from '../stack.js';
import {markPrinted} from './clock.js';
import {digAtCursor} from './digging.js';
import {moreDialog} from './more.js';
import {idInHand} from './plays.js';
import {changePlayScreen, type PlayScreen, playScreenOf, withCursor} from './screen.js';

const command = (text: string): Action => ({type: 'prompt', prompt: {purpose: 'command', text}});

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['digging'], name: 'Space, Enter', isBasic: true, hint: 'Space reveal', help: 'Reveal a cell. On a number that has all its flags, chord.', keys: all('space enter', {type: 'act', verb: 'reveal'})},
	{contexts: ['digging'], name: 'f', isBasic: true, hint: 'f flag', help: 'Flag, question mark, clear. In a lair, note a level.', keys: {f: {type: 'act', verb: 'flag'}}},
	{contexts: ['digging'], name: 'c', isBasic: true, hint: 'c chord', help: 'Chord: open all around a number that has its flags.', keys: {c: {type: 'act', verb: 'chord'}}},
	{contexts: ['digging'], name: 'a', help: 'Flag all around a number whose hidden neighbours must all be mines.', keys: {a: {type: 'act', verb: 'flag-around'}}},
	{contexts: ['digging'], name: 'Tab', isBasic: true, help: 'Go to the next unsettled cell beside a clue.', keys: {tab: {type: 'jump', to: 'next'}, 'shift+tab': {type: 'jump', to: 'previous'}}},
	{contexts: ['moving'], name: '/', help: 'Show the whole message, the rule and what you carry.', keys: {'/': {type: 'details'}}},
	{contexts: ['typing'], name: 'd D F :', help: 'Type a command: DA1 digs A1, FB12 flags B12.', keys: {...each('d D F', command), ':': command('')}},
];

function screenIn(state: AppState): PlayScreen {
	return playScreenOf(state) as PlayScreen;
}

function grid(state: AppState): Grid {
	const {play, controller} = screenIn(state);
	const board = boardOf(play);
	return {size: board.field, cursor: play.cursor, board, select: withCursor, ...controller.grid};
}

export const clockOfPlay: Clock = {
	pass: (state, milliseconds) => playScreenOf(state)?.controller.clock?.pass(state, milliseconds) ?? state,
	nextIn: state => playScreenOf(state)?.controller.clock?.nextIn(state),
};

const playRules: ScreenRules<PlayScreen> = {
	context: state => screenIn(state).controller.context(state, screenIn(state).play),
	grid,
	clock: clockOfPlay,
};

export const playFeature: Feature = {
	bindings,
	screens: {play: playRules},
	words: {
		hint: {type: 'hint'},
		pause: {type: 'pause'},
		save: {type: 'save'},
		restart: {type: 'restart'},
		copy: {type: 'copy'},
	},
	handlers: {
		act: (state, {verb}) => digAtCursor(state, verb),
		pause: state => state,
		printed: markPrinted,
		pay: (state, {cost, action}) =>
			perform(changeSettings(state, {knownCosts: [...new Set([...state.settings.knownCosts, cost])]}), action),
		details: state => ({
			...pushScreen(state, {kind: 'details', page: 0, scrolls: [], said: state.messages}),
			messages: [],
		}),
		more: (state, {shown}) => showDialog(state, moreDialog(state, shown)),
		'tap-mode': (state, {verb}) => ({
			...changePlayScreen(state, {tapVerb: verb}),
			flaggingIn: verb === 'mark' ? idInHand(state) : undefined,
		}),
	},
};
