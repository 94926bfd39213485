'use lazy';
import type {Entry} from '../../app/app-state.js';
import type {Size} from '../../board/grid.js';
import type {Rectangle} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import type {Picture} from '../pictures/picture.js';
import {buttonShelf, moved, noArt, type Placed, previewOf, type Shelf, shelfOf, stacked, type Wish} from './shelves.js';

export type Spread = Shelf & {
	/** Shows the lit card whole, where the others are not. */
	readonly preview?: Placed | undefined;
	readonly keeper?: (Rectangle & {readonly picture: Picture}) | undefined;
};

/** One way to lay the cards out. It gives nothing in a room that is too small for it. */
export type Plan = (room: Size) => Spread | undefined;

export function firstOf<Item, Found>(
	items: readonly Item[],
	find: (item: Item) => Found | undefined,
): Found | undefined {
	for (const item of items) {
		const found = find(item);
		if (found) return found;
	}
	return undefined;
}

export function whole(cards: readonly Entry[], look: Look, box: Size, isWide = false): Plan {
	const wishes: Wish[] = [
		{form: 'upright', box, isWide, mostRows: 1},
		{form: 'sideways', box, isWide},
		{form: 'upright', box, isWide},
	];
	return room => firstOf(wishes, wish => shelfOf(cards, room, look, wish));
}

/** The keeper of a shop or a shrine stands to the left of the cards. */
export function keptBy(picture: Picture | undefined, plan: Plan): Plan {
	return ({width, height}) => {
		if (!picture || picture.height > height) return undefined;
		const left = picture.width + 2;
		const shelf = plan({width: width - left, height});
		if (!shelf) return undefined;
		const rows = Math.max(shelf.height, picture.height);
		const keeper = {x: 0, y: 0, width: picture.width, height: Math.max(picture.height, rows - 1), picture};
		const places = shelf.places.map(place => moved(place, left, (rows - shelf.height) >> 1));
		return {width: shelf.width + left, height: rows, places, keeper};
	};
}

/** On a tall phone the keeper stands over them. */
export function overseenBy(picture: Picture | undefined, plan: Plan): Plan {
	return ({width, height}) => {
		const top = (picture?.height ?? 0) + 2;
		const shelf = picture && plan({width, height: height - top});
		if (!picture || !shelf) return undefined;
		const keeper = {x: 0, y: 0, width: shelf.width, height: top - 1, picture};
		return {...shelf, height: top + shelf.height, places: shelf.places.map(place => moved(place, 0, top)), keeper};
	};
}

/** The lower shelf gets the fewest rows that it can do with, and then what the upper one leaves. */
export function twoShelves(upper: Plan, lower: Plan): Plan {
	return ({width, height}) => {
		const least = [5, 6, 7, 8].find(rows => lower({width, height: rows}));
		const top = least === undefined ? undefined : upper({width, height: height - least});
		const bottom = top && lower({width, height: height - top.height});
		if (!top || !bottom) return undefined;
		return {...stacked(top, bottom), keeper: top.keeper ?? (bottom.keeper && moved(bottom.keeper, 0, top.height))};
	};
}

/** The cards in brief, and the lit one whole beneath them. */
export function previewed(cards: readonly Entry[], look: Look, brief: Plan, wishes: readonly Wish[]): Plan {
	return ({width, height}) =>
		firstOf(wishes, wish => {
			const rows = Array.from({length: Math.max(0, height)}, (_, row) => row);
			const least = rows.find(each => brief({width, height: each}));
			const preview = least === undefined ? undefined : previewOf(cards, {width, height: height - least}, look, wish);
			const shelf = preview && brief({width, height: height - preview.height});
			if (!preview || !shelf) return undefined;
			const places = shelf.places.map(place => moved(place, (width - shelf.width) >> 1, 0));
			return {width, height: shelf.height + preview.height, places, preview: moved(preview, 0, shelf.height)};
		});
}

/** For words that nothing holds: the preview is cut short. */
export function crampedSpread(cards: readonly Entry[], {width, height}: Size, look: Look): Spread {
	const shelf = buttonShelf(cards, width, Math.min(3, cards.length), look);
	const rows = Math.max(1, height - shelf.height);
	const shape = {form: 'upright', art: noArt, textRows: rows - 1, needsFoot: false} as const;
	return {...shelf, height: shelf.height + rows, preview: {x: 0, y: shelf.height, width, height: rows, shape}};
}
