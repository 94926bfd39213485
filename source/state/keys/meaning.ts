import type {Action} from '../actions.js';
import type {AppState} from '../app-state.js';
import {contextOf} from '../queries.js';
import {dialogOf} from '../stack.js';
import {bindingIn, type WidgetKey} from './binding.js';

/** What a key does on the screen as it stands. */
export function meaningOf(state: AppState, key: string): Action | WidgetKey | undefined {
	const context = contextOf(state);
	if (context === 'splash') return {type: 'menu'};
	const entry = dialogOf(state)?.entries.find(other => other.key === key);
	if (entry) return {type: 'press', action: entry.action};
	const bound = bindingIn(state.parts.bindings, context, key)?.keys[key];
	return bound ?? (context === 'prompt' ? {type: 'widget', key} : undefined);
}
