import {printable} from '../text/printable.js';
import type {Action, ActionOf} from './actions.js';
import type {AppState, Dialog, Entry} from './app-state.js';
import type {Feature} from './feature.js';
import {perform} from './perform.js';
import {promptOf, showDialog} from './stack.js';

const longestTappedSeed = 32;

/** A tap raises no keyboard on a phone, so a seed can be put together on the screen. */
function seedPad(seed: string, after: Action | undefined): Dialog {
	const setTo = (wanted: string): Action => ({type: 'seed-pad', seed: wanted, after});
	const done = after ?? {type: 'dismiss'};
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
			{label: 'TYPE', action: {type: 'seed-pad', isTyped: true, after}},
			{label: 'DONE', action: done},
		],
	};
}

export const typeSeed: Action = {type: 'prompt', prompt: {purpose: 'seed', text: ''}};

function askForSeed(state: AppState, {seed = state.seed ?? '', isTyped, after}: ActionOf<'seed-pad'>): AppState {
	if (isTyped) return perform({...state, afterSeed: after}, typeSeed);
	return showDialog({...state, seed: seed || undefined}, seedPad(seed, after));
}

export const seedFeature: Feature = {
	handlers: {
		'seed-pad': askForSeed,
		'set-seed': (state, {seed}) => ({...state, seed: printable(seed).trim() || undefined}),
	},
	settle: state =>
		state.afterSeed && !promptOf(state) ? perform({...state, afterSeed: undefined}, state.afterSeed) : state,
};
