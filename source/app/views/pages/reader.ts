import {clamp, type Size} from '../../../board/grid.js';
import type {AppState} from '../../app-state.js';
import {rulesOf} from '../../queries.js';
import {bookmarkOf, chaptersOf} from '../../reader/contents.js';
import {readerPositionOf, topOf} from '../../reader/position.js';
import {rememberLast} from '../../remember-last.js';
import {screenOf, shownScreen} from '../../stack.js';
import {backButton} from '../play/buttons.js';
import type {ButtonView} from '../play/play-view.js';
import {built, downButton, type Page, type PageButton, type Strip} from './page.js';

/** The lines of a page that are in sight, and how many more there are each way. */
export type ReaderView = {readonly lines: readonly Strip[]; readonly above: number; readonly below: number};

/** What the screen has for a page. `height` is less than `fullHeight` while a long message shows. */
type PageRoom = Size & {readonly fullHeight: number};
type FullRoom = Omit<PageRoom, 'height'>;

type Opened = Page & {readonly count: number; readonly index: number};

const narrow = 60;

function opened(state: AppState, {width, fullHeight}: FullRoom): Opened | undefined {
	const {page: index, count} = bookmarkOf(state, chaptersOf(state));
	const page = rulesOf(state, shownScreen(state)).page?.(state, {width, height: fullHeight}, index);
	return page && {...page, count, index};
}

/** Scrolling builds nothing: a page is kept until something that it may tell of has changed. */
const pageOf = rememberLast(opened, (state, {width, fullHeight}) => {
	const {kind, page} = readerPositionOf(state);
	const {now, events, pressed, messages, notice, animations, jobs, jobsStarted, stack, ...lasting} = state;
	const beneath = stack.slice(0, stack.indexOf(shownScreen(state)));
	return [kind, page, width, fullHeight, screenOf(state, 'details')?.said, ...beneath, ...Object.values(lasting)];
});

/** The last line is the lower edge of a card, which is not worth scrolling to. */
function overflowOf({lines}: Page, height: number): number {
	return lines.length - height > 1 ? lines.length - height : 0;
}

export function readerView(state: AppState, room: PageRoom): ReaderView {
	const page = pageOf(state, room) ?? {title: '', lines: []};
	const top = topOf(readerPositionOf(state), overflowOf(page, room.fullHeight));
	const lines = page.lines.slice(top, top + room.height).map(built);
	return {lines, above: top, below: Math.max(0, overflowOf(page, room.height) - top)};
}

const upButton: ButtonView = {label: 'UP', action: {type: 'scroll', lines: -1}};

/** Every page of a book has five, so that none moves as it is turned. */
function buttonsOf(page: Opened, {fullHeight}: FullRoom): readonly PageButton[] {
	const {count, buttons} = page;
	const canScroll = overflowOf(page, fullHeight) > 0;
	if (count === 1)
		return (buttons ?? [upButton, downButton, backButton]).filter(({action}) => canScroll || action.type !== 'scroll');
	return [
		{label: '< PAGE', shortLabel: '<', action: {type: 'turn-page', by: -1}},
		{label: 'PAGE >', shortLabel: '>', action: {type: 'turn-page', by: 1}},
		{label: 'INDEX', action: {type: 'index'}},
		buttons?.[0] ?? downButton,
		backButton,
	];
}

function narrowed(buttons: readonly PageButton[]): ButtonView[] {
	const shown = buttons
		.filter(({rank}) => rank !== 'more')
		.map(each => ({...each, label: each.shortLabel ?? each.label}));
	const entries = buttons.filter(({rank}) => rank === 'more').map(({label, action}) => ({label, action}));
	return entries.length > 0 ? shown.toSpliced(-1, 0, {label: 'MORE', action: {type: 'other-buttons', entries}}) : shown;
}

/** All that stands around a page, and does not change as it is scrolled. */
type ReaderFrame = {readonly title: string; readonly height: number; readonly buttons: readonly ButtonView[]};

/** A page alone takes only the rows that it needs, and those of a book take them all. */
export function readerFrame(state: AppState, room: FullRoom): ReaderFrame | undefined {
	const page = pageOf(state, room);
	if (!page) return undefined;
	const {title, lines, count, index} = page;
	// Only here is it known how many lines UP or DOWN should move.
	const buttons = buttonsOf(page, room).map(button =>
		button.action.type === 'scroll'
			? {...button, action: {...button.action, lines: button.action.lines * (room.fullHeight - 1)}}
			: button,
	);
	return {
		title: count > 1 ? `${title} (${index + 1}/${count})` : title,
		height: count > 1 || room.width < narrow ? room.fullHeight : clamp(lines.length, 8, room.fullHeight),
		buttons: room.width < narrow ? narrowed(buttons) : buttons,
	};
}
