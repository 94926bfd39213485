'use lazy';
import type {Size} from '../../board/grid.js';
import type {Entry} from '../../state/app-state.js';
import type {Rectangle} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import type {Picture} from '../pictures/picture.js';
import {buttonShelf, moved, noArt, type Placed, previewOf, type Shelf, shelfOf, stacked, type Wish} from './shelves.js';

export type Spread = Shelf & {
	/** Shows the lit card whole, where the others are not. */
	readonly preview?: Placed | undefined;
	readonly keeper?: (Rectangle & {readonly picture: Picture}) | undefined;
};

/** One way to lay the cards out. It gives nothing in a room that is too small for it. */
export type Plan = (room: Size) => Spread | undefined;

const large: Size = {width: 36, height: 14};
const middling: Size = {width: 18, height: 8};
const small: Size = {width: 8, height: 4};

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

function whole(cards: readonly Entry[], look: Look, box: Size, isWide = false): Plan {
	const wishes: Wish[] = [
		{form: 'upright', box, isWide, mostRows: 1},
		{form: 'sideways', box, isWide},
		{form: 'upright', box, isWide},
	];
	return room => firstOf(wishes, wish => shelfOf(cards, room, look, wish));
}

/** The keeper of a shop or a shrine stands to the left of the cards. */
function keptBy(picture: Picture | undefined, plan: Plan): Plan {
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

/** The lower shelf gets the fewest rows that it can do with, and then what the upper one leaves. */
function twoShelves(upper: Plan, lower: Plan): Plan {
	return ({width, height}) => {
		const least = [5, 6, 7, 8].find(rows => lower({width, height: rows}));
		const top = least === undefined ? undefined : upper({width, height: height - least});
		const bottom = top && lower({width, height: height - top.height});
		if (!top || !bottom) return undefined;
		return {...stacked(top, bottom), keeper: top.keeper ?? (bottom.keeper && moved(bottom.keeper, 0, top.height))};
	};
}

/** The cards in brief, and the lit one whole beneath them. */
function previewed(cards: readonly Entry[], look: Look, brief: Plan, wishes: readonly Wish[]): Plan {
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

/** Plans of one merit. The first that fits under the loosest squeeze is taken, and none under more than `squeeze`. */
export type Tier = {readonly plans: readonly Plan[]; readonly squeeze: number};

/** How hard a dialog may be pressed: not at all; out of the slab's margins; up to its title; and up to its text. */
const [unsqueezed, toTitle, toText] = [0, 2, 3];

function tiles(cards: readonly Entry[], look: Look, box: Size, isTight = false): Plan {
	const mostRows = cards.length > 4 && !isTight ? 2 : 1;
	return room => shelfOf(cards, room, look, {form: 'tile', box, isTight, isWide: true, mostRows});
}

function pictured(box: Size): Wish[] {
	return [
		{form: 'sideways', box},
		{form: 'upright', box},
	];
}

const bare: readonly Wish[] = [
	{form: 'upright', box: noArt},
	{form: 'upright', box: noArt, isTight: true},
];

/** A button for each card, in as few columns as leave room for a preview; or, with no picture to show, words alone. */
function lastTiers(cards: readonly Entry[], look: Look): Tier[] {
	const inColumns =
		(columns: number): Plan =>
		room => {
			const named = buttonShelf(cards, room.width, room.width >= 70 ? columns + 3 : columns, look);
			return named.height <= room.height ? named : undefined;
		};
	const plansWith = (wishes: readonly Wish[]): Plan[] =>
		[1, 2, 3].map(columns => previewed(cards, look, inColumns(columns), wishes));
	const plain = bare.map(
		(wish): Plan =>
			room =>
				shelfOf(cards, room, look, wish),
	);
	return [plansWith([...pictured(middling), ...pictured(small)]), plain, plansWith(bare)].map(plans => ({
		plans,
		squeeze: toText,
	}));
}

/** A shop: its relics above, and its lesser wares beneath. */
function stallTiers(cards: readonly Entry[], [tall, short]: readonly (Picture | undefined)[], look: Look): Tier[] {
	const [majors, minors] = [cards.filter(({card}) => !card?.isMinor), cards.filter(({card}) => card?.isMinor)];
	const relics = (box: Size): Plan => whole(majors, look, box, true);
	const wares: Plan = room => shelfOf(minors, room, look, {form: 'sideways', box: small, mostRows: 1, isWide: true});
	const named = tiles(minors, look, small);
	const grand = [wares, named].map(lower => twoShelves(keptBy(tall, relics(middling)), lower));
	return [
		{plans: [...grand, twoShelves(relics(middling), keptBy(short, named))], squeeze: unsqueezed},
		{plans: [twoShelves(relics(small), keptBy(short, named))], squeeze: toTitle},
		{plans: [twoShelves(relics(small), named)], squeeze: toText},
		{plans: [previewed(cards, look, twoShelves(tiles(majors, look, small), named), bare)], squeeze: toTitle},
	];
}

function rowTiers(cards: readonly Entry[], keepers: readonly (Picture | undefined)[], look: Look): Tier[] {
	const [grand, fair, slight] = [large, middling, small].map(box => whole(cards, look, box)) as [Plan, Plan, Plan];
	const arePortraits = cards.every(({card}) => fittedPicture(card?.picture, small) === undefined);
	const brief = (box: Size, isTight: boolean, wishes: readonly Wish[]): Plan =>
		previewed(cards, look, tiles(cards, look, box, isTight), wishes);
	const kept = keepers.flatMap(keeper => [fair, slight].map(plan => keptBy(keeper, plan)));
	const frugal = arePortraits
		? [
				brief(middling, false, bare),
				brief(middling, true, bare),
				brief(small, false, pictured(middling)),
				brief(small, true, pictured(middling)),
			]
		: [];
	return [
		{plans: [...kept, grand], squeeze: unsqueezed},
		{plans: [fair], squeeze: toTitle},
		...[slight, ...frugal, brief(small, false, bare)].map(plan => ({plans: [plan], squeeze: toText})),
		{plans: [brief(small, true, bare)], squeeze: toText},
	];
}

/** From the most handsome to the most frugal. */
export function tiersFor(cards: readonly Entry[], keeperId: string | undefined, look: Look): Tier[] {
	const keepers = [large, middling].map(box => fittedPicture(keeperId, box));
	const isStall = new Set(cards.map(({card}) => card?.isMinor === true)).size > 1;
	return [...(isStall ? stallTiers : rowTiers)(cards, keepers, look), ...lastTiers(cards, look)];
}

/** For words that nothing holds: the preview is cut short. */
export function crampedSpread(cards: readonly Entry[], {width, height}: Size, look: Look): Spread {
	const shelf = buttonShelf(cards, width, Math.min(3, cards.length), look);
	const rows = Math.max(1, height - shelf.height);
	const shape = {form: 'upright', art: noArt, textRows: rows - 1, needsFoot: false} as const;
	return {...shelf, height: shelf.height + rows, preview: {x: 0, y: shelf.height, width, height: rows, shape}};
}
