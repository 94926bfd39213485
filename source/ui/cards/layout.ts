'use lazy';
import type {Dialog, Entry} from '../../app/app-state.js';
import {type Line, paragraphs, runOn} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import type {Rectangle} from '../../terminal/surface.js';
import {frameRoom} from '../frame.js';
import {widestText} from '../list-layout.js';
import type {Look} from '../look.js';
import {holdingWords, rackRows, rackWidth} from './holding.js';
import {inRows, moved} from './shelves.js';
import {crampedSpread, firstOf, type Spread} from './spreads.js';
import {tiersFor} from './tiers.js';

export type Words = Rectangle & {readonly lines: readonly Line[]; readonly isCentred?: boolean};

/** What lies under the cards. */
type Foot = Size & {readonly buttons: readonly Rectangle[]; readonly rack?: Rectangle; readonly words?: Words};

/** Everything but the cards, and the room that it leaves them. */
type Trim = {
	readonly room: Size;
	readonly head: readonly Line[];
	readonly foot: (width: number) => Foot | undefined;
	readonly detailRows: number;
};

export type CardsLayout = Spread & {
	readonly buttons: readonly Rectangle[];
	readonly rack: Rectangle | undefined;
	readonly words: readonly Words[];
	readonly detailRows: number;
};

function labelLength({label, value}: Entry): number {
	return label.length + (value === undefined ? 0 : value.length + 2);
}

/** Each has the width of its label, and an equal share of the rest. */
function byLength(buttons: readonly Entry[], row: Rectangle): Rectangle[] {
	const before = (count: number): number =>
		buttons.slice(0, count).reduce((sum, each) => sum + Math.max(8, labelLength(each)), 0);
	const spare = row.width + 1 - before(buttons.length);
	const edge = (count: number): number => before(count) + Math.round((spare * count) / buttons.length);
	return buttons.map((_, index) => ({...row, x: row.x + edge(index), width: edge(index + 1) - edge(index) - 1}));
}

/** Buttons along as few rows as they fit, in the middle. */
export function buttonRows(buttons: readonly Entry[], width: number, {targetRows: height}: Look): Foot {
	const longest = Math.max(...buttons.map(labelLength));
	const rows = Math.ceil(buttons.length / Math.max(1, Math.floor((width + 1) / (longest + 2))));
	const columns = Math.ceil(buttons.length / rows);
	const used = Math.min(width, columns * Math.max(24, longest + 9) - 1);
	const isCrowded = rows === 1 && used < columns * (longest + 5);
	const row = {x: (width - used) >> 1, y: 0, width: used, height};
	const places = isCrowded ? byLength(buttons, row) : inRows(buttons.length, columns, row);
	return {width, height: rows * height, buttons: places};
}

/** The feet that a dialog could have, fullest first. The last of a wide one takes in the text from above the cards. */
function feetOf({entries, holding, text}: Dialog, look: Look): {foot: Trim['foot']; hasText?: boolean}[] {
	const buttons = entries.filter(({card}) => !card);
	const height = look.targetRows;
	const each = Math.max(...buttons.map(labelLength)) + 8;
	const plain = (width: number): Foot => buttonRows(buttons, width, look);
	if (!holding) return [{foot: plain}];
	const racked = (width: number): Foot | undefined => {
		const beside = buttons.length * height <= rackRows ? rackWidth(holding, width - each - 6) : undefined;
		const used = beside ?? rackWidth(holding, width);
		if (used === undefined) return undefined;
		const rack = {x: beside ? 0 : (width - used) >> 1, y: 0, width: used, height: rackRows};
		if (!beside) {
			const under = plain(width);
			return {
				width,
				height: rackRows + under.height,
				rack,
				buttons: under.buttons.map(place => moved(place, 0, rackRows)),
			};
		}
		const column = {x: used + 3, y: rackRows - buttons.length * height, width: width - used - 3, height};
		return {width, height: rackRows, rack, buttons: inRows(buttons.length, 1, column)};
	};
	const worded =
		(hasText: boolean) =>
		(width: number): Foot | undefined => {
			const left = width - buttons.length * (each + 1) - 1;
			if (left < 36) return undefined;
			const lines = [...paragraphs(hasText ? text : [], left), ...runOn(holdingWords(holding), left)];
			if (lines.length === 0 || lines.length > height) return undefined;
			const words = {x: 0, y: (height - lines.length + 1) >> 1, width: left, height: lines.length, lines};
			const row = {x: left + 2, y: 0, width: width - left - 2, height};
			return {width, height, words, buttons: inRows(buttons.length, buttons.length, row)};
		};
	return [{foot: racked}, {foot: worded(false)}, {foot: worded(true), hasText: true}, {foot: plain}];
}

/** From the fullest to the barest, in a room of this size. */
function trimsOf(dialog: Dialog, look: Look, {width, height}: Size, gap: number): Trim[] {
	const lines = paragraphs(dialog.text, Math.min(widestText, width, look.columns - 2));
	const isWordy = dialog.entries.some(({card}) => (card?.obstacle ?? '').length > width);
	const detailRows = isWordy || (width < 60 && look.rows >= 28) ? 2 : 1;
	return feetOf(dialog, look).flatMap(({foot, hasText}) => {
		const head = hasText || lines.length === 0 ? [] : [...lines, ...(gap > 0 ? [[]] : [])];
		const rows = foot(width)?.height;
		return rows === undefined
			? []
			: {room: {width, height: height - head.length - rows - detailRows}, head, foot, detailRows};
	});
}

function assembled(spread: Spread, {room, head, foot: footFor, detailRows}: Trim): CardsLayout {
	const least = Math.min(room.width, Math.max(spread.width, widestText));
	const full = footFor(room.width) as Foot;
	const foot = [footFor(least)].find(each => each?.height === full.height) ?? full;
	const {width} = foot;
	const placed = <Place extends Rectangle>(place: Place): Place =>
		moved(place, (width - spread.width) >> 1, head.length);
	const below = <Place extends Rectangle>(place: Place): Place => moved(place, 0, head.length + spread.height);
	return {
		...{width, detailRows, height: head.length + spread.height + foot.height},
		places: spread.places.map(placed),
		preview: spread.preview && placed(spread.preview),
		keeper: spread.keeper && placed(spread.keeper),
		buttons: foot.buttons.map(below),
		rack: foot.rack && below(foot.rack),
		words: [
			{x: 0, y: 0, width, height: head.length, lines: head, isCentred: true},
			...(foot.words ? [below(foot.words)] : []),
		],
	};
}

/** The best spread that fits, with the fullest trim that lets it. */
export function layOutCards(dialog: Dialog, look: Look): CardsLayout {
	const cards = dialog.entries.filter(({card}) => card);
	const {width, height} = frameRoom(look);
	const most = look.rows - Number(look.hasFooter) - 1;
	// A phone has no wall to leave room for.
	const roomy = width < 60 ? Math.max(height - 1, most - 4) : height - 1;
	const squeezes = [roomy, most - 1, most, most].map((rows, squeeze) =>
		trimsOf(dialog, look, {width, height: rows}, Number(squeeze < 3)),
	);
	for (const {plans, squeeze} of tiersFor(cards, dialog.pictureId, look)) {
		const tries = squeezes
			.slice(0, squeeze + 1)
			.flatMap(trims => plans.flatMap(plan => trims.map(trim => ({plan, trim}))));
		const layout = firstOf(tries, ({plan, trim}) => {
			const spread = plan(trim.room);
			return spread && assembled(spread, trim);
		});
		if (layout) return layout;
	}
	const barest = squeezes.flat().at(-1) as Trim;
	return assembled(crampedSpread(cards, barest.room, look), barest);
}
