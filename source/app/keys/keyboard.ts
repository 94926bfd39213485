import type {AppState} from '../app-state.js';
import {promptOf} from '../stack.js';
import {keyAfter, latinKey} from './layouts.js';
import {boundTo} from './meaning.js';

export type HeardKey = {readonly key: string; readonly notice?: string};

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
		if (hasAsked) return {key};
		hasAsked = true;
		return {key, notice: `That was a capital ${latin}. If you meant ${small}, turn Caps Lock off.`};
	};
}
