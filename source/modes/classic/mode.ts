import type {Action, Bare} from '../../app/actions.js';
import type {Feature} from '../../app/feature.js';
import {all, type Bindings} from '../../app/keys/binding.js';
import type {Game} from '../../game/game.js';
import {type PresetName, presets, type Setup} from '../../game/setup.js';
import {gameController} from './state/controller.js';
import {fairnessIn} from './state/fairness.js';
import {beginDailyGame, beginGame, beginGiven} from './state/starting.js';

declare module '../../app/mode.js' {
	interface Actions {
		'start-preset': {name: PresetName};
		'start-game': {setup: Setup};
		'start-given': {game: Game};
		exports: Bare;
		export: {extension: string; overwrite?: boolean};
		written: {name: string};
		'ask-overwrite': {name: string; retry: Action};
	}
	interface Contexts {
		game: true;
		paused: true;
		ended: true;
	}
}

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['paused'], name: 'p', hint: 'p resume', keys: all('space enter', {type: 'pause'})},
	{contexts: ['ended'], name: 'n', hint: 'n new', keys: {n: {type: 'new'}}},
	{contexts: ['game'], name: 'i', hint: 'i hint', help: 'In classic, a hint: first the clues that matter, then the move and why.', keys: {i: {type: 'hint'}}},
	{contexts: ['game'], name: 'o', hint: 'o odds', help: 'In classic, show the chance of a mine in every hidden cell.', keys: {o: {type: 'odds'}}},
	{contexts: ['game', 'paused'], name: 'p', help: 'Pause, with the board hidden.', keys: {p: {type: 'pause'}}},
	{contexts: ['game', 'paused', 'ended'], name: 's', help: 'Save as saved_game.txt. The game becomes practice.', keys: {s: {type: 'save'}}},
	{contexts: ['game', 'paused', 'ended'], name: 'r', help: 'Play the same board again, as practice.', keys: {r: {type: 'restart'}}},
];

export const classicFeature: Feature = {
	modes: {classic: () => gameController},
	dailies: {game: beginDailyGame},
	bindings,
	contexts: {
		game: ['moving', 'digging', 'typing', 'renewing', 'helped', 'leaving'],
		paused: ['renewing', 'helped', 'leaving'],
		ended: ['moving', 'typing', 'renewing', 'copying', 'helped', 'leaving'],
	},
	handlers: {
		'start-game': (state, {setup}) => beginGame(state, setup),
		'start-preset': (state, {name}) => {
			const {settings} = state;
			return beginGame(state, {
				...presets[name],
				...fairnessIn(settings),
				timeLimit: settings.presetTimeLimit || undefined,
			});
		},
		'start-given': (state, {game}) => beginGiven(state, game),
	},
};
