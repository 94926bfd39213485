import {InputError} from '../text/input-error.js';
import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {playScreenOf} from './play/screen.js';
import {rulesOf} from './queries.js';
import {shownScreen} from './stack.js';

type Handler = (state: AppState, action: Action) => AppState;

/** Makes an action by the nearest handler: the shown screen's, the mode's, or a feature's. */
export function perform(state: AppState, action: Action): AppState {
	const controller = playScreenOf(state)?.controller;
	const {type} = action;
	const handler =
		rulesOf(state, shownScreen(state)).handlers?.[type] ?? controller?.handlers[type] ?? state.parts.handlers[type];
	if (!handler)
		throw new InputError(
			controller ? `That is no part of this ${controller.noun}.` : 'No game is open: start one first.',
		);
	return (handler as Handler)(state, action);
}
