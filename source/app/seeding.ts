import type {Action, ActionOf} from './actions.js';
import type {AppState} from './app-state.js';
import type {Feature} from './feature.js';
import {perform} from './perform.js';
import {seedPad} from './seed-pad.js';
import {promptOf, showDialog} from './stack.js';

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
