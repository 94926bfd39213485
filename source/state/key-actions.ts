import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {bindingFor, bindings, type WidgetKey} from './keys.js';
import {type Context, contextOf, isTooSmall} from './queries.js';

export function actionForKey(state: AppState, key: string): Action | WidgetKey | undefined {
	// Nothing is played blind.
	if (isTooSmall(state)) return key === 'q' ? {type: 'quit'} : undefined;
	const context = contextOf(state);
	if (context === 'splash') return {type: 'menu'};
	const entry = state.dialog?.entries.find(other => other.key === key);
	if (entry) return {type: 'press', action: entry.action};
	return bindingFor(context, key)?.keys[key] ?? (context === 'prompt' ? {type: 'widget', key} : undefined);
}

export function hintsFor(context: Context): string[] {
	return bindings.flatMap(({contexts, hint}) => (hint && contexts.includes(context) ? [hint] : []));
}
