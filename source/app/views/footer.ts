import type {AppState} from '../app-state.js';
import {hintsFor} from '../key-actions.js';
import type {Context} from '../keys/binding.js';
import {playScreenOf} from '../play/screen.js';
import {contextOf, pointerMode} from '../queries.js';
import {rememberLast} from '../remember-last.js';

const keyHints = rememberLast(hintsFor);
const selectThenAct = ['Tap a cell, then a button'];
const tapToScroll = ['Swipe or tap to scroll'];
const tapToChoose = ['Tap to choose'];
const fingerHints: Partial<Record<Context, readonly string[]>> = {
	game: selectThenAct,
	room: selectThenAct,
	delving: selectThenAct,
	'delve-summary': tapToScroll,
	aim: ['Tap a target, then use it'],
	map: ['Tap a room to go there, or to look'],
	replay: ['Tap the line at the top to seek'],
	'run-replay': ['Tap the line at the top to seek'],
	reader: tapToScroll,
	help: tapToScroll,
	rules: tapToScroll,
	codex: tapToScroll,
	summary: tapToScroll,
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
	return ofFingers ?? keyHints(context);
}
