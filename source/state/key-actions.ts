import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {parts} from './concerns.js';
import type {Context, WidgetKey} from './keys/binding.js';
import {meaningOf} from './keys/meaning.js';
import {holdingJob} from './pending.js';
import {playScreenOf} from './play/screen.js';
import {contextOf, isTooSmall, pointerMode} from './queries.js';

const {bindings} = parts;

export function actionForKey(state: AppState, key: string): Action | WidgetKey | undefined {
	// Nothing is played blind.
	if (isTooSmall(state)) return key === 'q' ? {type: 'quit'} : undefined;
	return holdingJob(state) ? {type: 'key', key} : meaningOf(state, key);
}

/** The one-character key that does the same as a button here, if there is one. */
export function keyForAction(context: Context, action: Action): string | undefined {
	const keys = bindings.flatMap(({contexts, keys}) => (contexts.includes(context) ? Object.entries(keys) : []));
	return keys.find(([key, bound]) => key.length === 1 && JSON.stringify(bound) === JSON.stringify(action))?.[0];
}

export function hintsFor(context: Context): string[] {
	return bindings.flatMap(({contexts, hint}) => (hint && contexts.includes(context) ? [hint] : []));
}

const selectThenAct = ['Tap a cell, then a button'];
const tapToScroll = ['Swipe or tap to scroll'];
const tapToChoose = ['Tap to choose'];
const fingerHints: Partial<Record<Context, readonly string[]>> = {
	game: selectThenAct,
	room: selectThenAct,
	aim: ['Tap a target, then use it'],
	map: ['Tap a room to go there, or to look'],
	replay: ['Tap the line at the top to seek'],
	reader: tapToScroll,
	statistics: tapToScroll,
};

/** For the footer. A player who uses fingers is told about taps, except while typing. */
export function footerHints(state: AppState): readonly string[] {
	const context = contextOf(state);
	const pointer = pointerMode(state);
	const ofFingers = pointer === 'mouse' || context === 'prompt' ? undefined : (fingerHints[context] ?? tapToChoose);
	if (pointer === 'one-tap' && ofFingers === selectThenAct) return ['Tap a cell: the lit button acts'];
	if (pointer === 'mouse' && playScreenOf(state)?.tapVerb === 'mark' && fingerHints[context] === selectThenAct)
		return ['Click one cell to flag it', 'Right-click is quicker'];
	return ofFingers ?? hintsFor(context);
}
