'use lazy';
import type {AppState} from '../../state/app-state.js';
import {pageIndexOf, readingOf, topOf} from '../../state/reader/reading.js';
import {screenOf} from '../../state/stack.js';
import {type Line, plainText} from '../../state/words.js';
import {backButton} from '../play/buttons.js';
import type {ButtonView} from '../play/play-view.js';
import {bookFor} from './list.js';
import {built, type Page} from './page.js';

/** The lines of a page that are in sight. */
export type ReaderView = {
	readonly title: string;
	readonly lines: readonly Line[];
	/** How many more there are each way. */
	readonly above: number;
	readonly below: number;
	/** Of the longest, in sight or not. */
	readonly textWidth: number;
	readonly buttons: readonly ButtonView[];
};

/** What the screen has for a page. `height` is less than `fullHeight` while a long message shows. */
export type PageRoom = {readonly width: number; readonly height: number; readonly fullHeight: number};

type Measured = Page & {readonly count: number; readonly index: number; readonly textWidth: number};

let last: {readonly basis: readonly unknown[]; readonly width: number; readonly page: Measured} | undefined;

/** Scrolling builds nothing: a page is kept until something that it may tell of has changed. */
function pageOf(state: AppState, width: number): Measured | undefined {
	const reading = readingOf(state);
	const basis = [
		reading.kind,
		reading.page,
		width,
		screenOf(state, 'details')?.said,
		screenOf(state, 'map'),
		state.records,
		state.history,
		screenOf(state, 'replay')?.review,
		state.today,
		state.settings,
		screenOf(state, 'play'),
	];
	if (last?.basis.every((part, at) => part === basis[at])) return last.page;
	const book = bookFor(state, width);
	if (!book) return undefined;
	const index = pageIndexOf(reading, book.count);
	const page = book.pageAt(index);
	const textWidth = Math.max(...page.lines.map(line => (typeof line === 'function' ? 0 : plainText(line).length)));
	last = {basis, width, page: {...page, count: book.count, index, textWidth}};
	return last.page;
}

/** A page's picture does not depend on its width, so the one that was built last will do. */
export function pagePicture(state: AppState): Page['picture'] {
	return pageOf(state, last?.width ?? 38)?.picture;
}

export function readerView(state: AppState, {width, height, fullHeight}: PageRoom): ReaderView | undefined {
	const page = pageOf(state, width);
	if (!page) return undefined;
	const {title, lines, buttons, count, index, textWidth} = page;
	const top = topOf(readingOf(state), lines.length - fullHeight);
	const scrolling: ButtonView[] = [
		{label: 'UP', purpose: 'handle', action: {type: 'scroll', lines: 1 - height}},
		{label: 'DOWN', purpose: 'handle', action: {type: 'scroll', lines: height - 1}},
	];
	// Only here is it known how many lines a page's own UP or DOWN should move.
	const byPage = (button: ButtonView): ButtonView =>
		button.action.type === 'scroll'
			? {...button, action: {type: 'scroll', lines: Math.sign(button.action.lines) * (height - 1)}}
			: button;
	return {
		title: count > 1 ? `${title} (${index + 1}/${count})` : title,
		lines: lines.slice(top, top + height).map(built),
		above: top,
		below: Math.max(0, lines.length - top - height),
		textWidth: Math.min(width, textWidth),
		buttons: buttons?.map(byPage) ?? [...(lines.length > fullHeight ? scrolling : []), backButton],
	};
}
