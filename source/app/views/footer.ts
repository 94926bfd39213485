import type {AppState} from '../app-state.js';
import {hintsFor} from '../keys/meaning.js';
import {playScreenOf} from '../play/screen.js';
import {contextOf, gameOf, hasKeysFor, pointerMode, usesFingers} from '../queries.js';
import {rememberLast} from '../remember-last.js';

const keyHints = rememberLast(hintsFor);

function fingerHint(state: AppState): string {
	if (hasKeysFor(state, 'digging'))
		return pointerMode(state) === 'one-tap' ? 'A tap does what is lit' : 'Tap to select, then a button';
	if (hasKeysFor(state, 'scrolling')) return 'Swipe or tap to scroll';
	if (hasKeysFor(state, 'watching')) return 'Tap the line at the top to seek';
	return state.parts.fingerHints[contextOf(state)] ?? 'Tap to choose';
}

/** For the footer. A player who uses fingers is told about taps, except while typing. */
export function footerHints(state: AppState): readonly string[] {
	const context = contextOf(state);
	if (usesFingers(state) && context !== 'prompt') return [fingerHint(state)];
	if (playScreenOf(state)?.tapVerb === 'mark' && hasKeysFor(state, 'digging'))
		return ['The next click flags', 'Right-click is quicker'];
	return keyHints(state.parts, context, !gameOf(state)?.setup.noFlags);
}
