'use lazy';
import type {Entry} from '../../app/app-state.js';
import type {Size} from '../../board/grid.js';
import type {Rectangle} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import {lengthOf} from '../writing.js';
import {type Form, rowsOf, type Shape, wellWidth} from './card.js';
import {pictureOn} from './well.js';
import {bandOf, headOf, textOf} from './words.js';

export type Placed = Rectangle & {readonly shape: Shape};
export type Shelf = Size & {readonly places: readonly Placed[]};

export const noArt: Size = {width: 0, height: 0};
const narrowestText = 16;

/** Places that run along each row in turn. A short row is in the middle. */
export function inRows(count: number, columns: number, {x, y, width, height}: Rectangle, gap = 1): Rectangle[] {
	const edge = (column: number): number => Math.floor((column * (width + gap)) / columns);
	return Array.from({length: count}, (_, index) => {
		const row = Math.floor(index / columns);
		const column = (index % columns) + Math.max(0, (row + 1) * columns - count) / 2;
		return {x: x + edge(column), y: y + row * height, width: edge(column + 1) - edge(column) - gap, height};
	});
}

export function moved<Place extends Rectangle>(place: Place, x: number, y: number): Place {
	return {...place, x: place.x + x, y: place.y + y};
}

/** The size of the cards' pictures within a box, if each has one that fits. */
function artOf(cards: readonly Entry[], box: Size): Size | undefined {
	if (box === noArt) return noArt;
	const pictures = cards.flatMap(({card = {}}) => pictureOn(card, box) ?? []);
	if (pictures.length < cards.length) return undefined;
	return {
		width: Math.max(...pictures.map(({width}) => width)),
		height: Math.max(...pictures.map(({height}) => height)),
	};
}

function shapeOf(cards: readonly Entry[], form: Form, art: Size, width: number, look: Look): Shape | undefined {
	const inner = width - wellWidth(form, art) - 2;
	const longestName = Math.max(...cards.map(card => lengthOf(headOf(card, false))));
	const isWide =
		form === 'tile'
			? longestName <= width + 1
			: inner >= Math.max(narrowestText * (art === noArt ? 1.5 : 1), longestName);
	if (!isWide || width < art.width) return undefined;
	const textRows = form === 'tile' ? 0 : Math.max(...cards.map(card => textOf(card, inner).length));
	const needsFoot = cards.some(entry => entry.card?.price && !bandOf(entry, inner, !look.touch));
	return {form, art, textRows, needsFoot};
}

export type Wish = {
	readonly form: Form;
	/** The most that a picture may take. */
	readonly box: Size;
	readonly mostRows?: number;
	/** Cards may go without the row that parts them. */
	readonly isTight?: boolean;
	/** They fill the room's width, however little they hold. */
	readonly isWide?: boolean;
};

/** Cards of one form in as few rows as they fit, with what air the room can spare. */
export function shelfOf(cards: readonly Entry[], room: Size, look: Look, wish: Wish): Shelf | undefined {
	const {form, box, mostRows = cards.length, isTight, isWide} = wish;
	const art = artOf(cards, box);
	for (let rows = 1; art && rows <= mostRows; rows++) {
		const columns = Math.ceil(cards.length / rows);
		if (Math.ceil(cards.length / columns) < rows) continue;
		const gap = form === 'tile' && isTight && columns * (art.width + 1) - 1 > room.width ? 0 : 1;
		const widest = isWide ? room.width : form === 'sideways' ? art.width + 48 : Math.max(38, art.width + 18);
		const each = Math.min(widest, Math.floor((room.width + gap) / columns) - gap);
		const shape = shapeOf(cards, form, art, each, look);
		const most = Math.floor(room.height / rows);
		if (!shape || Math.max(look.targetRows, rowsOf(shape) + Number(!isTight)) > most) continue;
		const air = {upright: art.height > 0 ? 5 : 1, sideways: 2, tile: 1, button: 0}[form];
		const height = Math.min(most, rowsOf(shape) + 1 + air);
		const width = Math.min(room.width, columns * (widest + gap) - gap);
		const places = inRows(cards.length, columns, {x: 0, y: 0, width, height}, gap).map(place => ({...place, shape}));
		return {width, height: rows * height, places};
	}
	return undefined;
}

/** Only their names, as many to a row as can be read. */
export function buttonShelf(cards: readonly Entry[], width: number, columns: number, {targetRows}: Look): Shelf {
	const shape: Shape = {form: 'button', art: noArt, textRows: 0, needsFoot: false};
	const places = inRows(cards.length, columns, {x: 0, y: 0, width, height: targetRows});
	return {
		width,
		height: Math.ceil(cards.length / columns) * targetRows,
		places: places.map(place => ({...place, shape})),
	};
}

/** One shelf above another, each in the middle. */
export function stacked(upper: Shelf, lower: Shelf): Shelf {
	const width = Math.max(upper.width, lower.width);
	const placesOf = (shelf: Shelf, y: number): Placed[] =>
		shelf.places.map(place => moved(place, (width - shelf.width) >> 1, y));
	return {
		width,
		height: upper.height + lower.height,
		places: [...placesOf(upper, 0), ...placesOf(lower, upper.height)],
	};
}

/** One place that holds any one of the cards whole. */
export function previewOf(cards: readonly Entry[], room: Size, look: Look, wish: Wish): Placed | undefined {
	const art = artOf(cards, wish.box);
	const shape = art && shapeOf(cards, wish.form, art, room.width, look);
	if (!shape || rowsOf(shape) + Number(!wish.isTight) > room.height) return undefined;
	return {x: 0, y: 0, width: room.width, height: Math.min(room.height, rowsOf(shape) + 3), shape};
}
