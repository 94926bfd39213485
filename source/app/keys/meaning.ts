import type {Action} from '../actions.js';
import type {AppState} from '../app-state.js';
import type {Parts} from '../feature.js';
import {isTypingPath} from '../files/open-command.js';
import {holdingJob} from '../pending.js';
import {contextOf, isTooSmall} from '../queries.js';
import {rememberLast} from '../remember-last.js';
import {dialogOf, promptOf, topScreen} from '../stack.js';
import type {ButtonView} from '../views/play/play-view.js';
import {actionId, bindingIn, type Context, type Meaning, type WidgetKey} from './binding.js';
import {isLatin, latinKey} from './layouts.js';
import {ownLabel} from './own.js';

/** What exactly this key is bound to. */
export function boundTo(state: AppState, key: string): Action | WidgetKey | undefined {
	const entry = dialogOf(state)?.entries.find(other => other.key === key || other.otherKey === key);
	if (entry) return {type: 'press', action: entry.action};
	const top = topScreen(state);
	// A proof that is being read lies over the room, as a dialog would.
	if (key === 'escape' && top.kind === 'play' && top.spotlight?.reading && !top.aim) return {type: 'close-proof'};
	return bindingIn(state.parts.bindings, contextOf(state), key)?.keys[key];
}

function takesAnyLetter(state: AppState): boolean {
	const prompt = promptOf(state);
	return prompt?.purpose === 'seed' || isTypingPath(prompt?.text ?? '');
}

/** What a key does on the screen as it stands. A letter acts by its place on the keyboard, and Caps Lock is forgiven. */
export function meaningOf(state: AppState, key: string): Action | WidgetKey | undefined {
	const context = contextOf(state);
	if (context === 'splash') return {type: 'menu'};
	const latin = latinKey(key);
	if (context === 'prompt') {
		return boundTo(state, key) ?? {type: 'widget', key: takesAnyLetter(state) ? key : latin};
	}
	const bound = boundTo(state, latin) ?? boundTo(state, latin.toLowerCase());
	// In any mode, a Space that has nothing else to do leads on from a finished game.
	if (!bound && key === 'space') return {type: 'again'};
	if (bound || isLatin(latin) || !/\p{L}/u.test(key)) return bound;
	return {type: 'refuse', text: 'That letter is no key here. Use a Latin layout, or arrows and Space.'};
}

export function actionForKey(state: AppState, key: string): Action | WidgetKey | undefined {
	// Nothing is played blind.
	if (isTooSmall(state)) return latinKey(key).toLowerCase() === 'q' ? {type: 'quit'} : undefined;
	return holdingJob(state) ? {type: 'key', key} : meaningOf(state, key);
}

/** The usual keys here, by `actionId`. Of several, the first of a single character is kept, or else the first. */
export const keysByAction = rememberLast(({usual}: Parts, context: Context) => {
	const keys = usual.flatMap(({contexts, keys, help}) =>
		contexts.includes(context)
			? Object.entries(keys).map(([key, meaning]) => ({id: actionId(meaning), key, help}))
			: [],
	);
	return new Map([...keys.filter(({key}) => key.length === 1), ...keys].reverse().map(each => [each.id, each]));
});

/** The key that does the same as a button here: the one that it names, or else one of a single character. */
export function keyForButton(parts: Parts, context: Context, {key: named, action}: ButtonView): string | undefined {
	const {key} = keysByAction(parts, context).get(actionId(action)) ?? {};
	const usual = named ?? (key?.length === 1 ? key : undefined);
	return usual && ownLabel(parts, [context], usual);
}

const needsFlags = (action: Meaning): boolean => action.type === 'act' && ['flag', 'chord'].includes(action.verb);

export function hintsFor({bindings}: Parts, context: Context, hasFlags = true): string[] {
	return bindings.flatMap(({contexts, hint, keys}) =>
		hint && contexts.includes(context) && (hasFlags || !Object.values(keys).some(needsFlags)) ? [hint] : [],
	);
}
