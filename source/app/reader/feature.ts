import type {AppState, Entry, Screens} from '../app-state.js';
import type {Feature, ScreenRules} from '../feature.js';
import {openFileEntry} from '../files/feature.js';
import {all, type Bindings, each} from '../keys/binding.js';
import {clockOfPlay} from '../play/feature.js';
import {backEntry, screenOf, showDialog} from '../stack.js';
import {detailsPage} from '../views/pages/details.js';
import {codexChapters, codexPage} from './codex.js';
import {chaptersIn, offerIndex, turnToChapter} from './contents.js';
import {helpPage, helpTopics} from './help.js';
import {pageIndexOf, readerPositionOf, readerScreen, turnedTo} from './position.js';
import {statisticsChapters, statisticsPage, statisticsPages} from './statistics.js';

const replaysPerDialog = 8;
const books = ['statistics', 'codex', 'help'] as const;

// biome-ignore format: a table reads best with a binding to a line.
const bindings: Bindings = [
	{contexts: books, name: 'Left, Right', hint: '← → page', keys: {...all('left h', {type: 'turn-page', by: -1}), ...all('right l', {type: 'turn-page', by: 1})}},
	{contexts: books, name: 'Tab, 1-9', hint: 'Tab chapter', keys: {tab: {type: 'turn-chapter', by: 1}, 'shift+tab': {type: 'turn-chapter', by: -1}, ...each('1 2 3 4 5 6 7 8 9', digit => ({type: 'turn-chapter', index: Number(digit) - 1}))}},
	{contexts: books, name: 'i', hint: 'i index', keys: {i: {type: 'index'}}},
	{contexts: ['scrolling'], name: 'Up, Down', hint: '↑ ↓ scroll', keys: {...all('up k', {type: 'scroll', lines: -1}), ...all('down j', {type: 'scroll', lines: 1}), pageup: {type: 'scroll', lines: -10}, ...all('pagedown space', {type: 'scroll', lines: 10}), home: {type: 'scroll', lines: -9999}, end: {type: 'scroll', lines: 9999}}},
	{contexts: ['statistics'], name: 'w', hint: 'w replays', keys: all('w enter', {type: 'replays'})},
	{contexts: ['reader', 'help', 'codex'], name: 'Enter', keys: all('enter ?', {type: 'back'})},
];

function offerReplays(state: AppState, from: number): AppState {
	const pages = statisticsPages(state.records);
	const replays = pages[pageIndexOf(readerPositionOf(state), pages.length)]?.replays?.() ?? [];
	const next = from + replaysPerDialog;
	const more: Entry[] = next < replays.length ? [{label: 'MORE', action: {type: 'replays', from: next}}] : [];
	const entries = [...replays.slice(from, next), ...more, openFileEntry, backEntry];
	const text = replays.length === 0 ? [{text: 'There is no replay on this page yet.'}] : [];
	return showDialog(state, {title: 'Watch a replay', text, entries});
}

function detailsRules(): ScreenRules<Screens['details']> {
	const {fresh: _, handlers, ...reader} = readerScreen((state, {width}) => detailsPage(state, width));
	const back = (state: AppState): AppState => ({
		...state,
		stack: state.stack.slice(0, -1),
		messages: screenOf(state, 'details')?.said ?? [],
	});
	return {...reader, clock: clockOfPlay, handlers: {...handlers, back}};
}

export const readerFeature: Feature = {
	bindings,
	contexts: {
		reader: ['scrolling', 'returning'],
		help: ['scrolling', 'returning'],
		codex: ['scrolling', 'returning'],
		statistics: ['scrolling', 'returning'],
	},
	screens: {
		help: {...readerScreen(helpPage, 'help'), chapters: state => chaptersIn(helpTopics(state), String, String)},
		statistics: {...readerScreen(statisticsPage, 'statistics'), chapters: ({records}) => statisticsChapters(records)},
		codex: {...readerScreen((_state, room, index) => codexPage(room, index), 'codex'), chapters: codexChapters},
		details: detailsRules(),
	},
	words: {codex: {type: 'open', screen: 'codex'}},
	handlers: {
		replays: (state, {from = 0}) => offerReplays(state, from),
		'turn-to': (state, {page}) => turnedTo(state, page),
		'turn-chapter': turnToChapter,
		index: (state, {stretch}) => offerIndex(state, stretch),
		'other-buttons': (state, {entries}) =>
			showDialog(state, {title: 'More', text: [], entries: [...entries, backEntry]}),
	},
};
