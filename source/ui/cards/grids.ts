import type {Entry} from '../../app/app-state.js';
import type {Size} from '../../board/grid.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import type {Picture} from '../pictures/picture.js';
import {lengthOf} from '../writing.js';
import {type CardForm, type CardStyle, rowsOf, wellWidth} from './card.js';
import {pictureOn} from './well.js';
import {bandOf, headOf, textOf} from './words.js';

/** Cards of one style in rows, at their least height. The keeper of a shop or a shrine stands at their left. */
export type CardGrid = Size & {
	readonly cards: readonly Entry[];
	readonly style: CardStyle;
	readonly columns: number;
	readonly gap: number;
	readonly keeper?: Picture | undefined;
};

/** With a preview the cards are in brief, and it shows the lit card whole beneath them. */
type CardTable = {readonly grid: CardGrid; readonly preview?: CardStyle | undefined};

/** The most that a picture may take. */
const art = {
	large: {width: 36, height: 14},
	middling: {width: 18, height: 8},
	small: {width: 8, height: 4},
	none: {width: 0, height: 0},
};
const narrowestText = 16;

const countTo = (count: number): number[] => Array.from({length: count}, (_, index) => index + 1);
const longestName = (cards: readonly Entry[]): number => Math.max(...cards.map(card => lengthOf(headOf(card, false))));

export function keeperWidth(keeper: Picture | undefined): number {
	return keeper ? keeper.width + 2 : 0;
}

export function heightOf({grid, preview}: CardTable): number {
	return Math.max(grid.height, grid.keeper?.height ?? 0) + (preview ? rowsOf(preview) : 0);
}

/** Nothing, if some card has no picture within the box, or too few columns for its words. */
function styleOf(cards: readonly Entry[], form: CardForm, box: Size, width: number, gap = 1): CardStyle | undefined {
	const pictures = box === art.none ? [] : cards.map(({card = {}}) => pictureOn(card, box));
	const most = (side: keyof Size): number => Math.max(0, ...pictures.map(picture => picture?.[side] ?? 0));
	const size = {width: most('width'), height: most('height')};
	const inner = width - wellWidth(form, size) - 2;
	const leastText = narrowestText * (box === art.none ? 1.5 : 1);
	const isWide = form === 'tile' ? longestName(cards) <= width + gap : inner >= Math.max(leastText, longestName(cards));
	if (pictures.includes(undefined) || !isWide || width < size.width) return undefined;
	const textRows = form === 'tile' ? 0 : Math.max(...cards.map(card => textOf(card, inner).length));
	return {
		form,
		art: size,
		textRows,
		needsFoot: cards.some(entry => entry.card?.price && !bandOf(entry, inner, false)),
	};
}

/** In as few rows as fit, up to `mostRows`. */
function gridOf(
	cards: readonly Entry[],
	form: CardForm,
	box: Size,
	room: Size,
	look: Look,
	mostRows = cards.length,
): CardGrid | undefined {
	for (const rows of countTo(mostRows)) {
		const columns = Math.ceil(cards.length / rows);
		const gap = form === 'tile' && rows === 1 && columns * (box.width + 1) - 1 > room.width ? 0 : 1;
		const widest = form === 'sideways' ? box.width + 48 : Math.max(38, box.width + 18);
		const width = Math.min(room.width, columns * (widest + gap) - gap);
		const style = styleOf(cards, form, box, Math.floor((width + gap) / columns) - gap, gap);
		// A row parts each card from the next, though plain words and a row of portraits can do without it.
		const edge = Number(box !== art.none && !(form === 'tile' && box === art.middling));
		const height = style && Math.ceil(cards.length / columns) * Math.max(look.targetRows, rowsOf(style) + edge);
		if (style && height && height <= room.height) return {cards, style, columns, gap, width, height};
	}
	return undefined;
}

/** Each card with all its words, and the largest picture that leaves room for them. */
function wholeGrid(cards: readonly Entry[], room: Size, look: Look): CardGrid | undefined {
	const tallest = Math.max(...cards.map(({card = {}}) => pictureOn(card, art.large)?.height ?? 0));
	if (tallest === 0) return gridOf(cards, 'upright', art.none, room, look);
	for (const box of [...(tallest > art.middling.height ? [art.large] : []), art.middling, art.small]) {
		const grid = gridOf(cards, 'upright', box, room, look, 1) ?? gridOf(cards, 'sideways', box, room, look);
		if (grid) return grid;
	}
	return undefined;
}

function tileGrid(cards: readonly Entry[], room: Size, look: Look): CardGrid | undefined {
	return (
		gridOf(cards, 'tile', art.small, room, look, cards.length > 4 ? 2 : 1) ??
		gridOf(cards, 'tile', art.middling, room, look, 1)
	);
}

/** The keeper stands beside the cards, if there is room. */
function wholeTable(
	cards: readonly Entry[],
	keeperId: string | undefined,
	room: Size,
	look: Look,
): CardTable | undefined {
	for (const keeper of [...[art.large, art.middling].map(box => fittedPicture(keeperId, box)), undefined]) {
		const grid = wholeGrid(cards, {...room, width: room.width - keeperWidth(keeper)}, look);
		if (grid && (keeper?.height ?? 0) <= room.height) return {grid: {...grid, keeper}};
	}
	return undefined;
}

/** Tiles if they leave room for a preview; or else buttons, in as few columns as leave room for its picture. */
function briefTable(cards: readonly Entry[], room: Size, look: Look): CardTable {
	const previewed = (grid: CardGrid, box: Size): CardTable[] => {
		const preview = styleOf(cards, box === art.none ? 'upright' : 'sideways', box, room.width);
		return preview && heightOf({grid, preview}) + Number(box !== art.none) <= room.height ? [{grid, preview}] : [];
	};
	const tiles = tileGrid(cards, room, look);
	const button: CardStyle = {form: 'button', art: art.none, textRows: 0, needsFoot: false};
	const buttons = countTo(Math.max(1, Math.min(6, Math.floor((room.width + 1) / (longestName(cards) + 1))))).map(
		columns => ({
			cards,
			style: button,
			columns,
			gap: 1,
			width: room.width,
			height: Math.ceil(cards.length / columns) * look.targetRows,
		}),
	);
	const [table] = [
		...(tiles ? [art.middling, art.none].flatMap(box => previewed(tiles, box)) : []),
		...buttons.flatMap(grid => [art.middling, art.small].flatMap(box => previewed(grid, box))),
		...buttons.flatMap(grid => previewed(grid, art.none)),
	];
	// Words that nothing holds are cut short.
	const grid = buttons.at(-1) as CardGrid;
	return (
		table ?? {grid, preview: {...button, form: 'upright', textRows: Math.max(0, room.height - heightOf({grid}) - 1)}}
	);
}

export function tableOf(cards: readonly Entry[], keeperId: string | undefined, room: Size, look: Look): CardTable {
	return wholeTable(cards, keeperId, room, look) ?? briefTable(cards, room, look);
}
