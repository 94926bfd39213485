import type {Action, AppEvent} from './actions.js';
import type {AppState, Instant} from './app-state.js';
import {reduce} from './reducer.js';
import {rememberLast} from './remember-last.js';

export type Store = {
	readonly getState: () => AppState;
	readonly dispatch: (action: Action) => void;
	readonly subscribe: (listener: () => void) => () => void;
};

/** Does what an event asks, and dispatches the actions that follow from it, at once or later. */
export type Effects = (event: AppEvent, state: AppState, dispatch: Store['dispatch']) => void;

const dayLength = 86_400_000;
const dateOfDay = rememberLast((day: number) => new Date(day * dayLength).toISOString().slice(0, 10));

export function presentMoment(): Instant {
	return {now: performance.now(), today: dateOfDay(Math.floor(Date.now() / dayLength))};
}

/** Effects run before any listener hears of a change, so a move is saved before it is shown. */
export function createStore(initial: AppState, effects: Effects, moment: () => Instant = presentMoment): Store {
	let state = initial;
	const listeners = new Set<() => void>();
	let waiting: Action[] = [];

	function dispatch(action: Action): void {
		// An action that follows from another waits until all the effects of that one are done.
		if (waiting.push(action) > 1) return;
		try {
			for (const next of waiting) {
				state = reduce(state, next, moment());
				for (const event of state.events) effects(event, state, dispatch);
			}
		} finally {
			waiting = [];
		}
		for (const listener of listeners) listener();
	}

	return {
		getState: () => state,
		dispatch,
		subscribe(listener) {
			listeners.add(listener);
			return () => void listeners.delete(listener);
		},
	};
}
