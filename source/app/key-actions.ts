import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import type {Parts} from './feature.js';
import type {Context, Meaning, WidgetKey} from './keys/binding.js';
import {latinKey} from './keys/layouts.js';
import {meaningOf} from './keys/meaning.js';
import {ownLabel} from './keys/own.js';
import {holdingJob} from './pending.js';
import {isTooSmall} from './queries.js';
import type {ButtonView} from './views/play/play-view.js';

export function actionForKey(state: AppState, key: string): Action | WidgetKey | undefined {
	// Nothing is played blind.
	if (isTooSmall(state)) return latinKey(key).toLowerCase() === 'q' ? {type: 'quit'} : undefined;
	return holdingJob(state) ? {type: 'key', key} : meaningOf(state, key);
}

/** The key that does the same as a button here: the one that it names, or else one of a single character. */
export function keyForButton(parts: Parts, context: Context, {key: named, action}: ButtonView): string | undefined {
	const keys = parts.usual.flatMap(({contexts, keys}) => (contexts.includes(context) ? Object.entries(keys) : []));
	const usual =
		named ?? keys.find(([key, bound]) => key.length === 1 && JSON.stringify(bound) === JSON.stringify(action))?.[0];
	return usual && ownLabel(parts, [context], usual);
}

const needsFlags = (action: Meaning): boolean => action.type === 'act' && ['flag', 'chord'].includes(action.verb);

export function hintsFor({bindings}: Parts, context: Context, hasFlags = true): string[] {
	return bindings.flatMap(({contexts, hint, keys}) =>
		hint && contexts.includes(context) && (hasFlags || !Object.values(keys).some(needsFlags)) ? [hint] : [],
	);
}
