import type {AppState, Entry} from '../app-state.js';
import {rulesOf} from '../queries.js';
import {backEntry, showDialog, shownScreen} from '../stack.js';
import {pageIndexOf, readerPositionOf, turnedTo} from './position.js';

/** Pages of a book that follow one another. A page's name is worked out only when it is asked for. */
export type Chapter = {
	readonly name: string;
	readonly first: number;
	readonly count: number;
	readonly nameOf: (page: number) => string;
};

export function chaptersIn<Page>(
	pages: readonly Page[],
	chapterOf: (page: Page) => string,
	nameOf: (page: Page) => string,
): Chapter[] {
	const names = pages.map(chapterOf);
	return [...new Set(names)].map(name => ({
		name,
		first: names.indexOf(name),
		count: names.lastIndexOf(name) + 1 - names.indexOf(name),
		nameOf: page => nameOf(pages[page] as Page),
	}));
}

/** None for a screen of one page. */
export function chaptersOf(state: AppState): Chapter[] {
	return rulesOf(state, shownScreen(state)).chapters?.(state) ?? [];
}

type Bookmark = {readonly page: number; readonly count: number; readonly chapter: number};

export function bookmarkOf(state: AppState, chapters: readonly Chapter[]): Bookmark {
	const count = chapters.reduce((sum, chapter) => sum + chapter.count, 0) || 1;
	const page = pageIndexOf(readerPositionOf(state), count);
	return {page, count, chapter: chapters.findLastIndex(({first}) => first <= page)};
}

export function turnToChapter(state: AppState, {by = 0, index}: {by?: number; index?: number}): AppState {
	const chapters = chaptersOf(state);
	const chapter = chapters[index ?? (bookmarkOf(state, chapters).chapter + by + chapters.length) % chapters.length];
	return chapter ? turnedTo(state, chapter.first) : state;
}

const mostEntries = 30;

/** The chapters; or a stretch of one's pages, which is offered in parts if it is long. */
export function offerIndex(state: AppState, stretch?: {readonly first: number; readonly count: number}): AppState {
	const chapters = chaptersOf(state);
	const entryFor = (label: string, first: number, count: number): Entry =>
		count > 1
			? {label, value: `${count} pages`, action: {type: 'index', stretch: {first, count}}}
			: {label, action: {type: 'turn-to', page: first}};
	if (!stretch) {
		const entries = chapters.map(({name, first, count}) => entryFor(name, first, count));
		const first = bookmarkOf(state, chapters).chapter;
		return showDialog(state, {title: 'Index', text: [], first, entries: [...entries, backEntry]});
	}
	const {name, nameOf} = chapters.findLast(({first}) => first <= stretch.first) as Chapter;
	const step = stretch.count > mostEntries ? Math.max(12, Math.ceil(stretch.count / 12)) : 1;
	const entries = Array.from({length: Math.ceil(stretch.count / step)}, (_, at) => {
		const first = stretch.first + at * step;
		return entryFor(`${step > 1 ? 'From ' : ''}${nameOf(first)}`, first, Math.min(step, stretch.count - at * step));
	});
	return showDialog(state, {title: name, text: [], entries: [...entries, backEntry]});
}
