import type {Folder, Found} from '../../storage/outside-files.js';
import {type Entry, emit} from '../app-state.js';
import type {Concern} from '../concern.js';
import {all, type Bindings} from '../keys/binding.js';
import {screenOf} from '../stack.js';
import {browserRules, showFound} from './browser.js';

declare module '../actions.js' {
	interface Actions {
		/** Opens a file or a folder; with no path, the folder that was last shown. */
		browse: {path?: string};
		found: {found: Found};
		'leave-folder': Bare;
	}
	interface Requests {
		'look-up': {path: string; from: string | undefined};
	}
}

declare module '../app-state.js' {
	interface Screens {
		/** `opened` is the path of the entry that was picked last, to which the highlight returns. */
		files: {folder: Folder; page: number; opened?: string | undefined};
	}
	interface AppState {
		readonly lastFolder?: string;
	}
}

declare module '../keys/binding.js' {
	interface Contexts {
		files: true;
	}
}

export const openFileEntry: Entry = {
	label: 'Open a file',
	detail: 'Watch a recording, or play a board or a saved game.',
	action: {type: 'browse'},
};

export const typePath = {type: 'prompt', prompt: {purpose: 'command', text: 'open '}} as const;

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	// The list is one column, which leaves Left and Right free to turn its pages.
	{contexts: ['files'], name: 'Left, Right', hint: '← → page', keys: {...all('left h pageup', {type: 'turn-page', by: -1}), ...all('right l pagedown', {type: 'turn-page', by: 1})}},
	{contexts: ['files'], name: 'Up, Down', hint: 'Arrows choose', keys: {...all('up k shift+tab', {type: 'widget', key: 'up'}), ...all('down j tab', {type: 'widget', key: 'down'})}},
	{contexts: ['files'], name: 'Enter', hint: 'Enter select', keys: all('enter space', {type: 'widget', key: 'enter'})},
	{contexts: ['files'], name: 'u', hint: 'u up', keys: all('u backspace -', {type: 'leave-folder'})},
	{contexts: ['files'], name: 'o', hint: 'o path', keys: {...all('o :', typePath), '/': {...typePath, prompt: {purpose: 'command', text: 'open /'}}}},
	{contexts: ['menu', 'statistics'], name: 'o', hint: 'o open', keys: {o: {type: 'browse'}}},
];

export const filesConcern: Concern = {
	bindings,
	contexts: {files: ['returning']},
	screens: {files: () => browserRules()},
	words: {open: {type: 'browse'}},
	handlers: {
		browse: (state, {path = state.lastFolder ?? '.'}) =>
			emit(state, {type: 'look-up', path, from: screenOf(state, 'files')?.folder.path}),
		found: (state, {found}) => showFound(state, found),
	},
};
