import type {Action, AppEvent} from './actions.js';
import type {AppState, Moment} from './app-state.js';
import {reduce} from './reducer.js';

export type Store = {
	readonly getState: () => AppState;
	readonly dispatch: (action: Action) => void;
	readonly subscribe: (listener: () => void) => () => void;
};

/** Does what an event asks, and answers with the actions that follow from it. */
export type Effects = (event: AppEvent, state: AppState) => readonly Action[];

export function presentMoment(): Moment {
	return {now: performance.now(), today: new Date().toISOString().slice(0, 10)};
}

/** Effects run before any listener hears of a change, so a move is saved before it is shown. */
export function createStore(initial: AppState, effects: Effects, moment: () => Moment = presentMoment): Store {
	let state = initial;
	const listeners = new Set<() => void>();
	return {
		getState: () => state,
		dispatch(action) {
			const pending = [action];
			for (const next of pending) {
				state = reduce(state, next, moment());
				for (const event of state.events) pending.push(...effects(event, state));
			}
			for (const listener of listeners) listener();
		},
		subscribe(listener) {
			listeners.add(listener);
			return () => void listeners.delete(listener);
		},
	};
}
