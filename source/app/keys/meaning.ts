import type {Action} from '../actions.js';
import type {AppState} from '../app-state.js';
import {isTypingPath} from '../files/open-command.js';
import {contextOf} from '../queries.js';
import {dialogOf, promptOf, topScreen} from '../stack.js';
import {bindingIn, type WidgetKey} from './binding.js';
import {isLatin, latinKey} from './layouts.js';

/** What exactly this key is bound to. */
export function boundTo(state: AppState, key: string): Action | WidgetKey | undefined {
	const entry = dialogOf(state)?.entries.find(other => other.key === key);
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
	return {type: 'say', text: 'That letter is no key here. Use a Latin layout, or arrows and Space.', tone: 'yellow'};
}
