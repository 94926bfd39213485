import type {Action, ActionOf} from './actions.js';
import type {AppState, Dialog, Entry} from './app-state.js';
import type {Feature} from './feature.js';
import {perform} from './perform.js';
import {promptOf, showDialog} from './stack.js';

const longestTappedSeed = 32;

type Ways = {readonly setTo: (seed: string) => Action; readonly typing: Action; readonly done: Action};

/** A tap raises no keyboard on a phone, so a seed can be put together on the screen. */
export function seedPad(seed: string, {setTo, typing, done}: Ways): Dialog {
	const letters = [...'1234567890abcdefghijklmnopqrstuvwxyz-'].map(
		(label): Entry => ({label, action: setTo((seed + label).slice(0, longestTappedSeed))}),
	);
	return {
		title: 'Seed',
		layout: 'keypad',
		back: done,
		text: [
			seed === ''
				? {text: 'None: the game is ranked.', tone: 'grey'}
				: {text: `${seed.slice(-longestTappedSeed)}_`, strong: true},
		],
		entries: [
			...letters,
			{label: 'DEL', action: setTo([...seed].slice(0, -1).join(''))},
			{label: 'TYPE', action: typing},
			{label: 'DONE', action: done},
		],
	};
}

export const typeSeed: Action = {type: 'prompt', prompt: {purpose: 'seed', text: ''}};

function askForSeed(state: AppState, {seed = state.seed ?? '', isTyped, after}: ActionOf<'seed-pad'>): AppState {
	if (isTyped) return perform({...state, afterSeed: after}, typeSeed);
	return showDialog(
		{...state, seed: seed || undefined},
		seedPad(seed, {
			setTo: seed => ({type: 'seed-pad', seed, after}),
			typing: {type: 'seed-pad', isTyped: true, after},
			done: after ?? {type: 'dismiss'},
		}),
	);
}

export const seedFeature: Feature = {
	handlers: {'seed-pad': askForSeed, 'set-seed': (state, {seed}) => ({...state, seed: seed.trim() || undefined})},
	settle: state =>
		state.afterSeed && !promptOf(state) ? perform({...state, afterSeed: undefined}, state.afterSeed) : state,
};
