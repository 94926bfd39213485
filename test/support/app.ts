import {launches} from './launches.js';
import './modes.js';
import type {Action} from '../../source/app/actions.js';
import {effectsOn} from '../../source/app/effects.js';
import {inlineRunner} from '../../source/app/jobs/inline-runner.js';
import {actionForKey} from '../../source/app/keys/meaning.js';
import {playScreenOf} from '../../source/app/play/screen.js';
import {initialState} from '../../source/app/reducer.js';
import {dialogOf, screenOf, shownScreen} from '../../source/app/stack.js';
import {createStore} from '../../source/app/store.js';
import {Storage} from '../../source/storage/storage.js';

/** The whole app but its screens, on a clock that the test turns. Without a folder, it stores in memory. */
export function testApp({
	folder = undefined,
	columns = 80,
	rows = 24,
	settings = {},
	seed = undefined,
	depth = 256,
	asksFirst = false,
	termux = false,
	runner = inlineRunner,
} = {}) {
	const clock = {now: 0, today: '2030-01-15'};
	const storage = new Storage(folder);
	const heard = {rings: 0, vibrations: 0, copies: [], hasQuit: false};
	const outlets = {
		ring: () => heard.rings++,
		vibrate: () => heard.vibrations++,
		copy: text => heard.copies.push(text),
		quit: () => Object.assign(heard, {hasQuit: true}),
	};
	const launch = {
		...clock,
		settings: {...storage.settings(), ...settings},
		...storage.load(clock.today),
		terminal: {width: columns, height: rows},
		capabilities: {depth, unicode: true, termux},
		epoch: 0,
		entropy: `test${launches.count++}-`,
		drawSeed: () => `${launch.entropy}${store.getState().launched}`,
		seed,
		asksFirst,
	};
	const store = createStore(initialState(launch), effectsOn(storage, outlets, runner), () => ({...clock}));
	const app = {
		store,
		storage,
		clock,
		heard,
		get state() {
			return store.getState();
		},
		get screen() {
			return shownScreen(app.state).kind;
		},
		get dialog() {
			return dialogOf(app.state);
		},
		get viewer() {
			return screenOf(app.state, 'replay');
		},
		get play() {
			return playScreenOf(app.state)?.play;
		},
		get hint() {
			return playScreenOf(app.state)?.hint;
		},
		get aim() {
			return playScreenOf(app.state)?.aim;
		},
		/** The messages, or else how the play ended. */
		get said() {
			const {messages} = app.state;
			const ending = playScreenOf(app.state)?.ending ?? [];
			return (messages.length > 0 ? messages : ending).map(({text}) => text).join(' ');
		},
		do(...actions: Action[]) {
			for (const action of actions) store.dispatch(action);
			return app;
		},
		/** Keys by name, with spaces between. Those meant for a widget do nothing here. */
		press(names: string) {
			for (const name of names.split(' ')) {
				const action = actionForKey(store.getState(), name);
				if (action && action.type !== 'widget') store.dispatch(action);
			}
			return app;
		},
		type(...commands: string[]) {
			return app.do(...commands.map(text => ({type: 'submit', text})));
		},
		wait(milliseconds: number) {
			clock.now += milliseconds;
			return app.do({type: 'tick'});
		},
	};
	return app;
}
