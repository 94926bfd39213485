import {printable} from '../board/text.js';
import type {Settings} from '../storage/settings.js';
import {type AppState, type Dialog, emit, type Handlers, type Screen, say} from './app-state.js';
import {moreDialog} from './more.js';
import {keepPlay, shelvePlay} from './plays.js';

export function toMenu(state: AppState): AppState {
	const isFirst = !state.settings.lessonsOffered;
	const menu = emit(
		{...shelvePlay(state), screen: 'menu', offersLessons: isFirst && state.records.counted.length === 0},
		{type: 'reload'},
	);
	return isFirst ? changeSettings(menu, {lessonsOffered: true}) : menu;
}

export function openScreen(state: AppState, screen: Screen): AppState {
	if (screen === state.screen) return state;
	const trail = [state.screen, ...state.trail];
	const opened = {...state, screen, trail, messages: [], form: {field: 0}, reader: {page: 0, top: 0}};
	return screen === 'statistics' ? emit(opened, {type: 'reload'}) : opened;
}

function goBack(state: AppState): AppState {
	const [screen, ...trail] = state.trail;
	if (screen === undefined || screen === 'menu' || screen === 'splash') return toMenu(state);
	if (screen === 'replay') return {...state, screen, trail, messages: []};
	return {...state, screen, trail, viewer: undefined, showsOdds: state.showsOdds && !state.viewer, messages: []};
}

export function changeSettings(state: AppState, patch: Partial<Settings>): AppState {
	return emit({...state, settings: {...state.settings, ...patch}}, {type: 'settings', patch});
}

function quit(state: AppState): AppState {
	return emit(keepPlay(state), {type: 'quit'});
}

const pointerDialog: Dialog = {
	title: 'Finger or mouse?',
	text: [
		{
			text: 'With a finger, a tap selects a cell and big buttons act. With a mouse, a click digs. Settings can change this.',
		},
	],
	entries: [
		{label: 'Finger', key: 'f', tone: 'green', action: {type: 'set', patch: {pointer: 'touch'}}},
		{label: 'Mouse', key: 'm', tone: 'blue', action: {type: 'set', patch: {pointer: 'mouse'}}},
	],
};

export const navigationHandlers = {
	tick: state => state,
	open: (state, {screen}) => openScreen(state, screen),
	back: goBack,
	menu: toMenu,
	quit,
	suspend: state => ({...keepPlay(state), isSuspended: true}),
	resize: (state, {size}) => ({...state, terminal: size, isSuspended: false}),
	// A question asked at launch has no screen behind it but the splash.
	dismiss: state => (state.screen === 'splash' ? toMenu(state) : {...state, dialog: undefined, prompt: undefined}),
	hush: state => ({...state, messages: []}),
	more: state => ({...state, dialog: moreDialog(state)}),
	'ask-pointer': state => ({...state, dialog: pointerDialog}),
	say: (state, {text, tone}) => say(state, text, tone),
	notice: (state, {text}) => {
		const sentences = [state.notice?.text, text].filter(Boolean);
		return {...state, notice: {text: sentences.join(' '), since: state.now}};
	},
	prompt: (state, {prompt}) => ({...state, prompt: {...prompt, text: printable(prompt.text).slice(0, 64)}}),
	set: (state, {patch}) => changeSettings(state, patch),
	loaded: (state, {stored}) => ({...state, ...stored}),
} satisfies Partial<Handlers>;
