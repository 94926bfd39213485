import {lookUp} from '../../storage/outside-files.js';
import {type Entry, emit} from '../app-state.js';
import type {Feature} from '../feature.js';
import {all, type Bindings} from '../keys/binding.js';
import {screenOf} from '../stack.js';
import {browserRules, showFound} from './browser.js';

export const openFileEntry: Entry = {
	label: 'Open a file',
	detail: 'Watch a recording, or play a board, a room or a saved game.',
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

export const filesFeature: Feature = {
	bindings,
	contexts: {files: ['returning']},
	screens: {files: browserRules},
	effects: {'look-up': ({path, from}, {dispatch}) => dispatch({type: 'found', found: lookUp(path, from)})},
	words: {open: {type: 'browse'}},
	handlers: {
		browse: (state, {path = state.lastFolder ?? '.'}) =>
			emit(state, {type: 'look-up', path, from: screenOf(state, 'files')?.folder.path}),
		found: (state, {found}) => showFound(state, found),
	},
};
