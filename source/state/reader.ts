import {clamp} from '../board/grid.js';
import {InputError} from '../board/text.js';
import type {AppState, Entry, Handlers} from './app-state.js';
import {backEntry} from './more.js';
import {legendPage, logPage, summaryPage} from './pages/dungeon.js';
import {helpPage} from './pages/help.js';
import type {Page} from './pages/page.js';
import {statisticsPages} from './pages/statistics.js';
import {usesFingers} from './queries.js';

const widestPage = 78;
/** The title, the two scroll marks, the message, the buttons and the footer. */
const rowsOfChrome = 8;
const replaysPerDialog = 8;

/** The room that a page has on the screen. */
export function pageSize({terminal}: AppState): {width: number; height: number} {
	return {width: Math.min(widestPage, terminal.width - 2), height: Math.max(1, terminal.height - rowsOfChrome)};
}

function pagesOf(state: AppState): readonly Page[] {
	const {width} = pageSize(state);
	const {screen, play} = state;
	if (screen === 'statistics') return statisticsPages(state.records, state.today, width);
	const isDelving = play?.kind === 'run' && state.trail.includes('play');
	if (screen === 'help' || play?.kind !== 'run') return [helpPage(width, {usesFingers: usesFingers(state), isDelving})];
	if (screen === 'legend') return [legendPage(play.run, width)];
	return [screen === 'log' ? logPage(play.log, width) : summaryPage(play.run, state.records, width)];
}

/** The page on the screen, and the first of its lines that is in sight. */
export function readingOf(state: AppState): Page & {index: number; count: number; top: number} {
	const pages = pagesOf(state);
	const index = Math.min(state.reader.page, pages.length - 1);
	const page = pages[index] as Page;
	const top = clamp(state.reader.top, 0, Math.max(0, page.lines.length - pageSize(state).height));
	return {...page, index, count: pages.length, top};
}

export const readerHandlers = {
	scroll: (state, {lines}) => ({...state, reader: {...state.reader, top: readingOf(state).top + lines}}),

	'turn-page': (state, {by}) => {
		const {index, count} = readingOf(state);
		return {...state, messages: [], reader: {page: (index + by + count) % count, top: 0}};
	},

	replays: (state, {from = 0}) => {
		const {replays = []} = readingOf(state);
		if (replays.length === 0) throw new InputError('There is no replay on this page yet.');
		const next = from + replaysPerDialog;
		const more: Entry[] = next < replays.length ? [{label: 'MORE', action: {type: 'replays', from: next}}] : [];
		return {
			...state,
			dialog: {title: 'Watch a replay', text: [], entries: [...replays.slice(from, next), ...more, backEntry]},
		};
	},
} satisfies Partial<Handlers>;
