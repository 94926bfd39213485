import type {ReactNode} from 'react';
import type {AppState} from '../../app/app-state.js';
import {fromColumns, fromRows} from '../../app/views/breakpoints.js';
import {built} from '../../app/views/pages/page.js';
import {type ReaderView, readerFrame, readerView} from '../../app/views/pages/reader.js';
import {cardBlock} from '../../app/views/pages/sheet.js';
import {type Tab, tabsAcross, tabsDown, tabsFor} from '../../app/views/pages/tabs.js';
import {spokenSpans} from '../../app/views/speech.js';
import {centred, paragraphs} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {type Pen, styleOf} from '../../terminal/surface.js';
import {ButtonRow} from '../button.js';
import {Canvas} from '../canvas.js';
import {Frame, frameRoom} from '../frame.js';
import {Lines} from '../lines.js';
import {type Look, litStyle, useLook} from '../look.js';
import {paintStrip} from '../page-rows.js';
import {useStage} from '../stage.js';
import {useSelect} from '../use-select.js';

const indexWidth = 22;
const leastForIndex = 104;

/** A page takes more than a list does, and leaves only a rim of wall. */
function roomOf(look: Look): Size {
	const {columns, rows, hasFooter, targetRows} = look;
	const {width} = frameRoom(look);
	const spared = rows >= fromRows.taller ? 4 : rows >= fromRows.tall ? 2 : Number(columns >= fromColumns.phone);
	return {
		width: Math.max(width, Math.min(columns - 12, 170)),
		height: Math.min(44, rows - 1 - Number(hasFooter) - targetRows - spared),
	};
}

function scrollMarks({above, below}: ReaderView): string {
	return [above > 0 && `▲ ${above} more ▲`, below > 0 && `▼ ${below} more ▼`].filter(Boolean).join('    ');
}

function paintTab(pen: Pen, {text, x, y, look: kind}: Tab, look: Look, isOnCard: boolean): void {
	const ground = isOnCard ? 'body' : undefined;
	if (kind === 'open') pen(x, y, text, litStyle(look, 'accent'));
	else paintStrip(pen, [x, y], [{text, tone: kind === 'page' ? 'grey' : 'white', ground}], look);
}

function paintIndexCard(pen: Pen, height: number, look: Look): void {
	for (const [y, line] of cardBlock({body: () => []}, indexWidth, height).entries())
		paintStrip(pen, [0, y], built(line), look);
}

/** Any page or book. A tap on the upper or lower half, or on a mark of scrolling, scrolls that way, and one on a tab turns to it. */
export function ReaderScreen(): ReactNode {
	const {store} = useStage();
	const look = useLook();
	const whole = roomOf(look);
	const tabs = useSelect(state => tabsFor(state, whole.width, whole.width >= leastForIndex));
	const left = tabs === 'down' ? indexWidth + 2 : 0;
	const top = Number(tabs === 'across');
	const speech = paragraphs(useSelect(spokenSpans), whole.width - 2).slice(0, whole.height >> 1);
	// The last row is for the marks of scrolling, which give way to a message.
	const full = {width: whole.width - left, fullHeight: whole.height - top - 1};
	const frame = useSelect(state => readerFrame(state, full));
	if (!frame) return undefined;
	const room = {...full, height: Math.max(1, frame.height - Math.max(0, speech.length - 1))};
	const tabsIn = (state: AppState): Tab[] =>
		tabs === 'down'
			? tabsDown(state, {width: indexWidth, height: room.height - 1})
			: tabs
				? tabsAcross(state, whole.width)
				: [];

	const paint = (pen: Pen, state: AppState): void => {
		const view = readerView(state, room);
		for (const [row, strip] of view.lines.entries()) paintStrip(pen, [left, top + row], strip, look);
		if (tabs === 'down') paintIndexCard(pen, room.height, look);
		for (const tab of tabsIn(state)) paintTab(pen, tab, look, tabs === 'down');
		pen(left, top + room.height, centred(scrollMarks(view), room.width), styleOf(look.theme.tones.grey));
	};
	const scroll = (lines: number): void => store.dispatch({type: 'scroll', lines});
	const onPress = (x: number, y: number): void => {
		const tab = tabsIn(store.getState()).find(tab => tab.y === y && x >= tab.x && x < tab.x + tab.text.length);
		const {above, below} = readerView(store.getState(), room);
		const isOnUpMark = above > 0 && (below === 0 || x - left < room.width / 2);
		const isUp = y - top === room.height ? isOnUpMark : y - top <= room.height / 2;
		if (tab) store.dispatch({type: 'turn-to', page: tab.page});
		else if (x >= left) scroll((isUp ? -1 : 1) * (room.height - 1));
	};
	const height = top + room.height + Number(speech.length === 0);
	return (
		<Frame title={frame.title}>
			<Canvas width={whole.width} {...{height, paint, onPress}} onWheel={(_, dy) => scroll(dy * 2)} />
			<Lines lines={speech} centred />
			<ButtonRow buttons={frame.buttons} width={Math.min(whole.width, frame.buttons.length * 20)} />
		</Frame>
	);
}
