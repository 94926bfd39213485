import {InputError} from '../text/text.js';
import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {playScreenOf} from './play/screen.js';
import {rulesOf} from './queries.js';
import {shownScreen} from './stack.js';

type Handler = (state: AppState, action: Action) => AppState;

/** Makes an action by the nearest handler: the shown screen's, the mode's, or a concern's. */
export function perform(state: AppState, action: Action): AppState {
	const mode = playScreenOf(state)?.mode;
	const {type} = action;
	const handler =
		rulesOf(state, shownScreen(state)).handlers?.[type] ?? mode?.handlers[type] ?? state.parts.handlers[type];
	if (!handler)
		throw new InputError(mode ? `That is no part of this ${mode.noun}.` : 'No game is open: start one first.');
	return (handler as Handler)(state, action);
}
