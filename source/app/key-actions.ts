import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import type {Parts} from './feature.js';
import type {Context, WidgetKey} from './keys/binding.js';
import {latinKey} from './keys/layouts.js';
import {meaningOf} from './keys/meaning.js';
import {holdingJob} from './pending.js';
import {isTooSmall} from './queries.js';

export function actionForKey(state: AppState, key: string): Action | WidgetKey | undefined {
	// Nothing is played blind.
	if (isTooSmall(state)) return latinKey(key).toLowerCase() === 'q' ? {type: 'quit'} : undefined;
	return holdingJob(state) ? {type: 'key', key} : meaningOf(state, key);
}

/** The one-character key that does the same as a button here, if there is one. */
export function keyForAction({bindings}: Parts, context: Context, action: Action): string | undefined {
	const keys = bindings.flatMap(({contexts, keys}) => (contexts.includes(context) ? Object.entries(keys) : []));
	return keys.find(([key, bound]) => key.length === 1 && JSON.stringify(bound) === JSON.stringify(action))?.[0];
}

export function hintsFor({bindings}: Parts, context: Context): string[] {
	return bindings.flatMap(({contexts, hint}) => (hint && contexts.includes(context) ? [hint] : []));
}
