import type {Action} from '../actions.js';
import type {AppState} from '../app-state.js';
import {hasKeysFor} from '../queries.js';
import {promptOf} from '../stack.js';
import {keyAfter, latinKey} from './layouts.js';
import {boundTo} from './meaning.js';

type HeardKey = {readonly key: string; readonly notice?: string};

/** Returns a function that hears every key, and settles those that only the keys before them can explain. */
export function keyboardWatcher(): (state: AppState, key: string) => HeardKey {
	let lastLetter = '';
	let hasCapsLock = false;
	let hasAsked = false;
	return (state, key) => {
		const latin = latinKey(key);
		const isTyping = promptOf(state) !== undefined;
		if (!/^[a-z]$/i.test(latin)) return {key: isTyping ? key : keyAfter(lastLetter, key)};
		lastLetter = key;
		const small = latin.toLowerCase();
		const capital = isTyping || latin === small ? undefined : boundTo(state, latin);
		// A capital that means nothing of its own gives Caps Lock away.
		if (!isTyping && !capital) hasCapsLock = latin !== small;
		if (!capital || capital.type === 'prompt' || !boundTo(state, small)) return {key};
		if (hasCapsLock) return {key: small};
		// Only a player who meant to move the cursor is likely to be surprised.
		if (hasAsked || boundTo(state, small)?.type !== 'step') return {key};
		hasAsked = true;
		return {key, notice: `That was a capital ${latin}. If you meant ${small}, turn Caps Lock off.`};
	};
}

const smallFlagCommand = /f([a-z]{1,2}\d{1,3})\r$/;
const longestCommand = 7;

/**
 * `fc4` and Enter, meant as a command, would change the mark under the cursor and then dig there. The function that this
 * returns hears every key, and has an action to take in place of such an Enter.
 */
export function strayCommandGuard(): (state: AppState, key: string) => Action | undefined {
	let typed = '';
	return (state, key) => {
		typed = (typed + (key === 'enter' ? '\r' : key.length === 1 ? key : ' ')).slice(-longestCommand);
		const [, cell] = smallFlagCommand.exec(typed) ?? [];
		if (cell === undefined || state.parts.own.flag || !hasKeysFor(state, 'digging')) return undefined;
		const text = `Small f marks the cell under the cursor. A command needs a capital: F${cell.toUpperCase()}.`;
		return {type: 'refuse', text};
	};
}
