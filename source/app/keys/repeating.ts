import type {Action} from '../actions.js';
import type {AppState} from '../app-state.js';
import {actionBeyond} from '../cursor.js';
import {actionForKey} from './meaning.js';

/** These move, scroll or edit, and another key takes them back. An action that is not listed needs a fresh press. */
const harmless: readonly Action['type'][] = [
	'jump',
	'scroll',
	'turn-page',
	'focus',
	'adjust',
	'digit',
	'erase',
	'why',
	'viewer-step',
	'viewer-room',
	'viewer-speed',
	'review-step',
];

/** Whether this key, if it is being held down, may act again on the screen as it stands. */
export function mayRepeat(state: AppState, key: string): boolean {
	const action = actionForKey(state, key);
	if (!action) return true;
	if (action.type === 'widget') return action.key !== 'enter';
	if (action.type === 'step') return !actionBeyond(state, action);
	return action.type === 'act' ? action.verb === 'flag' : harmless.includes(action.type);
}
