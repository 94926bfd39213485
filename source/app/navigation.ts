import type {Settings} from '../storage/settings.js';
import {type AppState, emit, hushed, refuse, type Screen, type ScreenKind, say} from './app-state.js';
import type {Feature} from './feature.js';
import {all, type Bindings} from './keys/binding.js';
import {keepPlay, startAfresh} from './play/plays.js';
import {rulesOf} from './queries.js';
import {changeScreen, dialogOf, pushScreen, screenOf, shownScreen, withoutOverlay} from './stack.js';
import {splashClock} from './timing.js';

/** The choices behind an entry of the menu: 'daily', 'learn', 'more', 'kept', or one that a mode's entry opens. */
export type MenuSection = string;

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['helped'], name: '?', hint: '? help', help: 'Show the help.', keys: {'?': {type: 'open', screen: 'help'}}},
	{contexts: ['leaving'], name: 'q, Esc', isBasic: true, hint: 'q menu', help: 'Go back to the menu; the game is kept. From the menu, quit.', keys: all('q escape', {type: 'menu'})},
	{contexts: ['menu'], name: 'q, Esc', hint: 'q quit', keys: all('q escape', {type: 'quit'})},
	{contexts: ['returning'], name: 'q, Esc', hint: 'q back', keys: all('q escape', {type: 'back'})},
];

export function changeSettings(state: AppState, patch: Partial<Settings>): AppState {
	return emit({...state, settings: {...state.settings, ...patch}}, {type: 'settings', patch});
}

export function toMenu(state: AppState): AppState {
	return emit(startAfresh(state, {kind: 'menu'}), {type: 'reload'});
}

/** For a screen that has a `fresh` state. */
export function openScreen(state: AppState, kind: ScreenKind): AppState {
	if (kind === shownScreen(state).kind) return state;
	const opened = hushed(pushScreen(state, {...rulesOf(state, {kind}).fresh, kind} as Screen));
	return kind === 'statistics' ? emit(opened, {type: 'reload'}) : opened;
}

function goBack(state: AppState): AppState {
	const stack = withoutOverlay(state).stack.slice(0, -1);
	const below = stack.at(-1);
	const left = shownScreen(state);
	const isFront = !below || below.kind === 'splash' || (below.kind === 'menu' && !below.section);
	const back = isFront ? toMenu(state) : hushed({...state, stack});
	return changeScreen(back, 'menu', {opened: left.kind === 'menu' ? left.section : left.kind});
}

export const navigationFeature: Feature = {
	bindings,
	contexts: {
		splash: [],
		menu: ['choosing', 'helped'],
		section: ['choosing', 'helped', 'returning'],
		settings: ['choosing', 'helped', 'returning'],
	},
	screens: {
		splash: {context: 'splash', clock: splashClock},
		menu: {context: state => (screenOf(state, 'menu')?.section ? 'section' : 'menu')},
		settings: {context: 'settings', fresh: {}},
	},
	// After a dialog, the highlight must not return to an entry that was chosen before it.
	settle: state =>
		dialogOf(state) && screenOf(state, 'menu')?.opened ? changeScreen(state, 'menu', {opened: undefined}) : state,
	words: {help: {type: 'open', screen: 'help'}, menu: {type: 'menu'}, quit: {type: 'quit'}},
	handlers: {
		tick: state => state,
		open: (state, {screen}) => openScreen(state, screen),
		back: goBack,
		menu: toMenu,
		section: (state, {section}) => hushed(pushScreen(state, {kind: 'menu', section})),
		quit: state => emit(keepPlay(state), {type: 'quit'}),
		suspend: state => ({...keepPlay(state), isSuspended: true}),
		resize: (state, {size}) => ({...state, terminal: size, isSuspended: false}),
		'found-wide': state => ({...state, capabilities: {...state.capabilities, isWide: true}}),
		hush: hushed,
		say: (state, {text, tone}) => say(state, text, tone),
		refuse: (state, {text}) => refuse(state, text),
		notice: (state, notice) => ({
			...state,
			notice: {parts: [...(state.notice?.parts ?? []), notice], since: state.now},
		}),
		set: (state, {patch}) => changeSettings(state, patch),
		unsaved: (state, {unsaved}) => ({...state, unsaved}),
		loaded: (state, {stored}) => ({...state, ...stored}),
	},
};
