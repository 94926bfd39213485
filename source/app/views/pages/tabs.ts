import {clamp, type Size} from '../../../board/grid.js';
import {shortened} from '../../../text/printable.js';
import type {AppState} from '../../app-state.js';
import {bookmarkOf, chaptersOf} from '../../reader/contents.js';

/** A place in a book that a click turns to. */
export type Tab = {
	readonly text: string;
	readonly page: number;
	readonly x: number;
	readonly y: number;
	readonly look: 'open' | 'chapter' | 'page';
};

/** The chapters along one row, if they fit it. */
export function tabsAcross(state: AppState, width: number): Tab[] {
	const chapters = chaptersOf(state);
	const {chapter: open} = bookmarkOf(state, chapters);
	const length = chapters.reduce((sum, {name}) => sum + name.length + 2, 0);
	let x = (width - length) >> 1;
	if (x < 0) return [];
	return chapters.map(({name, first}, at) => {
		const tab: Tab = {text: ` ${name} `, page: first, x, y: 0, look: at === open ? 'open' : 'chapter'};
		x += tab.text.length;
		return tab;
	});
}

/** The chapters down a column, with as many pages of the open one as fit. */
export function tabsDown(state: AppState, {width, height}: Size): Tab[] {
	const chapters = chaptersOf(state);
	const {page: present, chapter: open} = bookmarkOf(state, chapters);
	const line = (name: string, page: number, look: Tab['look']): Omit<Tab, 'y'> => ({
		text: ` ${shortened(name, width - 2)}`.slice(0, width).padEnd(width),
		page,
		x: 0,
		look,
	});
	const lines = chapters.flatMap(({name, first, count, nameOf}, at) => {
		const shown = at === open && count > 1 ? clamp(height - chapters.length, 0, count) : 0;
		// The stretch that is shown moves a whole length at a time, so that a page stays under the pointer.
		const from = first + Math.min(count - shown, Math.floor((present - first) / (shown || 1)) * shown);
		const pages = Array.from({length: shown}, (_, index) => from + index);
		return [
			line(`${at + 1} ${name}`, first, at === open && shown === 0 ? 'open' : 'chapter'),
			...pages.map(page => line(`   ${nameOf(page)}`, page, page === present ? 'open' : 'page')),
		];
	});
	return lines.map((tab, y) => ({...tab, y}));
}

/** Where a page has its tabs, if anywhere. Only a book with chapters of many pages is worth a column. */
export function tabsFor(state: AppState, width: number, isWide: boolean): 'down' | 'across' | undefined {
	if (isWide && chaptersOf(state).some(({count}) => count > 1)) return 'down';
	return tabsAcross(state, width).length > 0 ? 'across' : undefined;
}
