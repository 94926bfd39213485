'use lazy';
import type {Entry} from '../../app/app-state.js';
import type {Size} from '../../board/grid.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import type {Picture} from '../pictures/picture.js';
import {lengthOf} from '../writing.js';
import {buttonShelf, noArt, shelfOf, type Wish} from './shelves.js';
import {keptBy, overseenBy, type Plan, previewed, twoShelves, whole} from './spreads.js';
import {headOf} from './words.js';

const large: Size = {width: 36, height: 14};
const middling: Size = {width: 18, height: 8};
const small: Size = {width: 8, height: 4};

/** Plans of one merit. The first that fits under the loosest squeeze is taken, and none under more than `squeeze`. */
export type Tier = {readonly plans: readonly Plan[]; readonly squeeze: number};

/** How hard a dialog may be pressed: not at all; out of the slab's margins; up to its title; and up to its text. */
const [unsqueezed, toTitle, toText] = [0, 2, 3];

function pressed(plan: Plan): Tier {
	return {plans: [plan], squeeze: toText};
}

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
	const longest = Math.max(...cards.map(card => lengthOf(headOf(card, false))));
	const inColumns =
		(columns: number): Plan =>
		room => {
			const named = buttonShelf(cards, room.width, room.width >= 70 ? columns + 2 : columns, look);
			return named.height <= room.height && named.places.every(({width}) => width >= longest) ? named : undefined;
		};
	const plansWith = (wishes: readonly Wish[]): Plan[] =>
		[1, 2, 3, 4].map(columns => previewed(cards, look, inColumns(columns), wishes));
	const plain = bare.map(
		(wish): Plan =>
			room =>
				shelfOf(cards, room, look, wish),
	);
	return [
		...plansWith([...pictured(middling), ...pictured(small)]),
		...plain,
		...bare.flatMap(wish => plansWith([wish])),
	].map(pressed);
}

/** A shop: its relics above, and its lesser wares beneath. */
function stallTiers(cards: readonly Entry[], [tall, short]: readonly (Picture | undefined)[], look: Look): Tier[] {
	const [majors, minors] = [cards.filter(({card}) => !card?.isMinor), cards.filter(({card}) => card?.isMinor)];
	const relics = (box: Size): Plan => whole(majors, look, box, true);
	const wares: Plan = room => shelfOf(minors, room, look, {form: 'sideways', box: small, mostRows: 1, isWide: true});
	const named = tiles(minors, look, small);
	const crowded = twoShelves(tiles(majors, look, small, true), tiles(minors, look, small, true));
	const grand = [wares, named].map(lower => twoShelves(keptBy(tall, relics(middling)), lower));
	return [
		{plans: [...grand, twoShelves(relics(middling), keptBy(short, named))], squeeze: unsqueezed},
		{plans: [twoShelves(relics(small), keptBy(short, named))], squeeze: toTitle},
		{plans: [overseenBy(short, twoShelves(relics(small), named))], squeeze: toTitle},
		pressed(twoShelves(relics(small), named)),
		{plans: [previewed(cards, look, twoShelves(tiles(majors, look, small), named), bare)], squeeze: toTitle},
		// Buttons two rows high are clearer than such crowded tiles, but taller ones would leave no room for prices.
		...(look.targetRows > 2 ? [pressed(previewed(cards, look, crowded, bare))] : []),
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
		...[slight, ...frugal, brief(small, false, bare), ...bare.map(wish => brief(small, true, [wish]))].map(pressed),
	];
}

/** From the most handsome to the most frugal. */
export function tiersFor(cards: readonly Entry[], keeperId: string | undefined, look: Look): Tier[] {
	const keepers = [large, middling].map(box => fittedPicture(keeperId, box));
	const isStall = new Set(cards.map(({card}) => card?.isMinor === true)).size > 1;
	return [...(isStall ? stallTiers : rowTiers)(cards, keepers, look), ...lastTiers(cards, look)];
}
