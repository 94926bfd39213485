import {clamp} from '../../board/grid.js';
import {type AppState, hushed, type ScreenKind, type ScreenOf} from '../app-state.js';
import type {ScreenRules} from '../feature.js';
import type {Context} from '../keys/binding.js';
import {changeScreen, shownScreen} from '../stack.js';

/** A place in a text. Only the view knows how long the text is, so the state keeps the steps that were asked for. */
export type ReaderPosition = {
	/** Pages turned, less those turned back. */
	readonly page: number;
	/** Lines scrolled on this page, with steps in one direction added up. */
	readonly scrolls: readonly number[];
};

/** For a state whose shown screen is a reader. */
export function readerPositionOf(state: AppState): ReaderPosition & {readonly kind: ScreenKind} {
	return shownScreen(state) as ScreenOf<'help'>;
}

export function pageIndexOf({page}: ReaderPosition, count: number): number {
	return ((page % count) + count) % count;
}

/** The first line in sight, on a page that can scroll as far as `lastTop`. */
export function topOf({scrolls}: ReaderPosition, lastTop: number): number {
	return scrolls.reduce((top, lines) => clamp(top + lines, 0, Math.max(0, lastTop)), 0);
}

function scrolled(scrolls: readonly number[], lines: number): number[] {
	const last = scrolls.at(-1) ?? 0;
	return last * lines > 0 ? scrolls.with(-1, last + lines) : [...scrolls, lines];
}

export function turnedTo(state: AppState, page: number): AppState {
	return changeScreen(hushed(state), readerPositionOf(state).kind, {page, scrolls: []});
}

/** The rules of any screen that is pages of text. */
export function readerScreen(
	page: NonNullable<ScreenRules['page']>,
	context: Context = 'reader',
): ScreenRules<ReaderPosition> {
	return {
		layout: 'reader',
		page,
		context,
		fresh: {page: 0, scrolls: []},
		handlers: {
			scroll(state, {lines}) {
				const {kind, scrolls} = readerPositionOf(state);
				return changeScreen(state, kind, {scrolls: scrolled(scrolls, lines)});
			},
			'turn-page': (state, {by}) => turnedTo(state, readerPositionOf(state).page + by),
		},
	};
}
