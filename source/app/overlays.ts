import {printable} from '../text/printable.js';
import type {AppState, Dialog} from './app-state.js';
import type {Feature} from './feature.js';
import {isTypingPath} from './files/open-command.js';
import {all, arrows, type Bindings, type WidgetKey} from './keys/binding.js';
import {toMenu} from './navigation.js';
import {perform} from './perform.js';
import {dialogOf, pushScreen, showDialog, shownScreen, withoutOverlay} from './stack.js';

const longestPrompt = 64;
/** A game ID or a link may stand for a path. */
const longestPath = 65_536;

const pointerDialog: Dialog = {
	title: 'Finger or mouse?',
	text: [
		{
			text: 'With a finger, a tap selects and big buttons act. With a mouse, a click acts at once. Settings can change this.',
		},
	],
	entries: [
		{label: 'Finger', key: 'f', tone: 'green', action: {type: 'set', patch: {pointer: 'touch'}}},
		{label: 'Mouse', key: 'm', tone: 'blue', action: {type: 'set', patch: {pointer: 'mouse'}}},
	],
};

function dismissed(state: AppState): AppState {
	const back = dialogOf(state)?.back;
	if (back) return perform(withoutOverlay(state), back);
	// A question asked at launch has no screen behind it but the splash.
	return shownScreen(state).kind === 'splash' ? toMenu(state) : withoutOverlay(state);
}

const widget = (key: string): WidgetKey => ({type: 'widget', key});

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: ['choosing'], name: 'Arrows', hint: 'Arrows choose', keys: {...arrows(widget('up'), widget('down'), widget('left'), widget('right')), tab: widget('down'), 'shift+tab': widget('up')}},
	{contexts: ['choosing'], name: 'Enter', hint: 'Enter select', keys: all('enter space', widget('enter'))},
	{contexts: ['prompt'], name: 'Enter', hint: 'Enter done', keys: {enter: widget('enter')}},
	{contexts: ['dialog', 'prompt'], name: 'Esc', hint: 'Esc cancel', keys: {escape: {type: 'dismiss'}}},
	{contexts: ['dialog'], name: 'q', keys: {q: {type: 'dismiss'}}},
];

/** Dialogs and the prompt. */
export const overlayFeature: Feature = {
	bindings,
	contexts: {dialog: ['choosing'], prompt: []},
	screens: {dialog: {context: 'dialog'}, prompt: {context: 'prompt'}},
	handlers: {
		dismiss: dismissed,
		prompt: (state, {prompt: {purpose, text}}) =>
			pushScreen(state, {
				kind: 'prompt',
				prompt: {purpose, text: printable(text).slice(0, isTypingPath(text) ? longestPath : longestPrompt)},
			}),
		'ask-pointer': state => (dialogOf(state) ? state : showDialog(state, pointerDialog)),
	},
};
