import type {AppState} from '../app-state.js';
import type {Parts} from '../feature.js';
import {hintsFor} from '../key-actions.js';
import type {Context} from '../keys/binding.js';
import {selectThenAct} from '../keys/binding.js';
import {playScreenOf} from '../play/screen.js';
import {contextOf, gameOf, pointerMode} from '../queries.js';
import {rememberLast} from '../remember-last.js';

const keyHints = rememberLast((parts: Parts) =>
	rememberLast((context: Context) => rememberLast((hasFlags: boolean) => hintsFor(parts, context, hasFlags))),
);

/** For the footer. A player who uses fingers is told about taps, except while typing. */
export function footerHints(state: AppState): readonly string[] {
	const context = contextOf(state);
	const pointer = pointerMode(state);
	const ofFingers = state.parts.fingerHints[context] ?? 'Tap to choose';
	const isBoard = ofFingers === selectThenAct;
	if (pointer === 'mouse' && playScreenOf(state)?.tapVerb === 'mark' && isBoard)
		return ['The next click flags', 'Right-click is quicker'];
	const hasFlags = !gameOf(state)?.setup.noFlags;
	if (pointer === 'mouse' || context === 'prompt') return keyHints(state.parts)(context)(hasFlags);
	return [pointer === 'one-tap' && isBoard ? 'A tap does what is lit' : ofFingers];
}
