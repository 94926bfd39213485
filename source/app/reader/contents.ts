'use lazy';
import {wholeCodex} from '../../modes/coach/codex.js';
import type {CodexEntry} from '../../modes/delve/codex.js';
import type {AppState, Entry} from '../app-state.js';
import {runOf} from '../queries.js';
import {rememberLast} from '../remember-last.js';
import {backEntry, screenOf, showDialog} from '../stack.js';
import {pageIndexOf, readerPositionOf, turnedTo} from './position.js';
import {type Subject, subjectsOf, tallyTitle} from './statistics.js';

/** Pages of a book that follow one another. A page's name is worked out only when it is asked for. */
export type Chapter = {
	readonly name: string;
	readonly first: number;
	readonly count: number;
	readonly nameOf: (page: number) => string;
};

function chaptersIn<Page>(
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

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const statisticsChapters = rememberLast((subjects: readonly Subject[]) =>
	chaptersIn(
		subjects,
		subject => (typeof subject === 'string' ? capital(subject) : 'Boards'),
		subject =>
			typeof subject === 'string'
				? capital(subject)
				: 'formOn' in subject
					? `${tallyTitle(subject.formOn)} form`
					: tallyTitle(subject),
	),
);

/** A section as a whole, or one of its entries. */
export type CodexPage = {
	readonly type: string;
	readonly title: string;
	readonly entries: readonly CodexEntry[];
	readonly entry?: CodexEntry;
};

let codex: CodexPage[] | undefined;

/** A page that lists each section, and after it one for each entry that has an example. */
export function codexPages(): CodexPage[] {
	codex ??= wholeCodex().flatMap(({type, title, entries}) => {
		const section = {type, title, entries: entries()};
		return [section, ...section.entries.filter(({example}) => example).map(entry => ({...section, entry}))];
	});
	return codex;
}

const topics = ['Playing', 'Afterwards', 'Delve', 'Dungeon', 'Typing'] as const;
export type HelpTopic = (typeof topics)[number];

/** What the reader is doing comes first. */
export function helpTopics(state: AppState): HelpTopic[] {
	const first =
		(screenOf(state, 'replay') ?? screenOf(state, 'run-replay')) ? 'Afterwards' : runOf(state) ? 'Dungeon' : 'Playing';
	return [first, ...topics.filter(topic => topic !== first)];
}

/** None for a screen of one page. */
export function chaptersOf(state: AppState): Chapter[] {
	const {kind} = readerPositionOf(state);
	if (kind === 'statistics') return statisticsChapters(subjectsOf(state.records));
	if (kind === 'help') return chaptersIn(helpTopics(state), String, String);
	if (kind !== 'codex') return [];
	return chaptersIn(
		codexPages(),
		({title}) => title,
		({title, entry}) => entry?.name ?? `All ${title.toLowerCase()}`,
	);
}

export type Bookmark = {readonly page: number; readonly count: number; readonly chapter: number};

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

const mostEntries = 24;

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
