import {loadedFeatures} from '../../app/registry.js';
import {iconSize} from '../../app/views/picture-sizes.js';
import type {FloorView} from '../../app/views/play/floor-view.js';
import type {Monster, PanelPart, Place} from '../../app/views/play/play-view.js';
import {inRows} from '../../app/views/shares.js';
import {centred, flowed, type Line, paragraphs, type Span} from '../../app/words.js';
import {cellsOf, pointOf, type Size} from '../../board/grid.js';
import {mixed} from '../../terminal/colours.js';
import {attributesOf, inkOf, type Pen, paperOf, styleOf} from '../../terminal/surface.js';
import {wrapped} from '../../text/wrap.js';
import {paintMapRoom} from '../board/map-rooms.js';
import {smallBoard} from '../exhibits.js';
import type {Look} from '../look.js';
import {abreast, centredIn, type Painted, pictured, stacked, written} from '../painted.js';
import {fittedPicture} from '../pictures/gallery.js';
import {monsterPicture} from '../pictures/monsters.js';
import type {Picture} from '../pictures/picture.js';

export type PanelColumn = {readonly width: number; readonly look: Look; readonly place: Place | undefined};

function onPanel(pictures: readonly Picture[], width: number, look: Look): Painted {
	const blocks = pictures.map(picture => pictured(picture, look, look.theme.panel));
	return centredIn(width, abreast(blocks, 1));
}

/** A part's picture, at each size that the room allows, smallest first. */
export function portraitsOf({picture: id}: PanelPart, room: Size, column: PanelColumn): Painted[] {
	const [small, large] = [1, 2].map(scale => fittedPicture(id, room, scale));
	const sizes = small && large ? (large.width > small.width ? [small, large] : [small]) : [];
	return sizes.map(picture => onPanel([picture], column.width, column.look));
}

/** A lair's monsters. Those that have not been met are only shadows. */
export function packOf(monsters: readonly Monster[], column: PanelColumn): Painted {
	const {panel, tones} = column.look.theme;
	const shadow = mixed(panel, tones.grey, 0.32);
	const pictures = monsters
		.slice(0, Math.floor((column.width + 1) / 8))
		.map(({id, level, isKnown}) => monsterPicture(id, level, isKnown ? undefined : shadow));
	return onPanel(pictures, column.width, column.look);
}

function itemLines([name, about]: readonly [string, string], width: number): Line[] {
	const words = about.split(' ').map((text): Line => [{text, tone: 'grey'}]);
	return flowed([[{text: name, tone: 'cyan'}], ...words], width, ' ');
}

const narrowestShelf = 11;

type Item = {readonly name: string; readonly about: string; readonly icon: Picture};

/** Rows of icons, each with its name beneath. */
function shelves(items: readonly Item[], {width, look}: PanelColumn): Painted[] {
	const perRow = Math.floor((width + 1) / (narrowestShelf + 1));
	const each = Math.floor((width + 1) / perRow) - 1;
	const things = items.map(({name, icon}) => {
		const lines = wrapped(name, each).map((text): Line => [{text: centred(text, each), tone: 'cyan'}]);
		return stacked([onPanel([icon], each, look), written(lines, each, look)], 0);
	});
	return inRows(things, perRow).map(shelf => abreast(shelf, 1));
}

/** An item with its icon at its left. */
function illustrated({name, about, icon}: Item, {width, look}: PanelColumn): Painted {
	const narrow = width - icon.width - 1;
	const spans: Span[] = [
		{text: name, tone: 'cyan', strong: true},
		{text: about, tone: 'grey'},
	];
	return abreast([pictured(icon, look, look.theme.panel), written(paragraphs(spans, narrow), narrow, look)], 1);
}

const narrowestRoom = 7;

function floorPlan(floor: FloorView, {width, look, place}: PanelColumn): Painted[] {
	const across = Math.min(11, Math.floor((width + 1) / floor.width));
	if (across < narrowestRoom) return [];
	return [2, 3].map(height => ({
		width,
		height: floor.height * height - 1,
		paint(pen: Pen): void {
			for (const at of cellsOf(floor)) {
				const [x, y] = pointOf(floor, at);
				const cell = {x: x * across - 1, y: y * height, width: across, height};
				paintMapRoom(pen, cell, floor, at, {look, place, isCursor: false, isInset: true});
			}
		},
	}));
}

/** A rule's example, on small tiles and on larger ones. */
function exampleBoards(id: string, {width, look}: PanelColumn): Painted[] {
	const exhibit = loadedFeatures()
		.find(({exampleOf}) => exampleOf)
		?.exampleOf?.(id);
	if (!exhibit || !('board' in exhibit)) return [];
	const {height: rows} = exhibit.board;
	return [rows + 3, 2 * rows + 3].flatMap(height => {
		const drawing = smallBoard(exhibit.board, {width, height}, look);
		const backed =
			(pen: Pen): Pen =>
			(x, y, text, style) =>
				pen(x, y, text, styleOf(inkOf(style), paperOf(style) || look.theme.panel, attributesOf(style)));
		return drawing ? [{...drawing, paint: (pen: Pen) => drawing.paint(backed(pen))}] : [];
	});
}

export function headLines({heading, tone = 'white', text}: PanelPart, width: number): Line[] {
	return [
		...(heading === '' ? [] : paragraphs([{text: heading, tone, strong: true}], width)),
		...paragraphs(text, width),
	];
}

/** The ways to show a part, from the least to the fullest. */
export function wordingsOf(part: PanelPart, column: PanelColumn): Painted[] {
	const {width, look} = column;
	const {items = [], icons: ids = [], floor, example} = part;
	const block = (lines: readonly Line[]): Painted => written(lines, width, look);
	const head = headLines(part, width);
	if (floor) return floorPlan(floor, column).map(plan => stacked([block(head), plan], 0));
	if (example !== undefined) {
		const [heading, words] = [block(headLines({...part, text: []}, width)), block(paragraphs(part.text, width))];
		const boards = exampleBoards(example, column);
		return [stacked([heading, ...boards.slice(0, 1)], 0), ...boards.map(board => stacked([heading, board, words], 0))];
	}
	if (part.isExtra && items.length === 0)
		return part.text.map((_, last) => block(headLines({...part, text: part.text.slice(0, last + 1)}, width)));
	if (items.length === 0) return [block(head)];
	const names = block([
		...head,
		...flowed(
			items.map(([text]): Line => [{text, tone: 'cyan'}]),
			width,
		),
	]);
	const full = block([...head, ...items.flatMap(item => itemLines(item, width))]);
	const drawn = items.flatMap(([name, about], at) => {
		const icon = look.hasBlocks && fittedPicture(ids[at], iconSize);
		return icon ? {name, about, icon} : [];
	});
	const plain = [...(part.text.length > 0 ? [block(head)] : []), names, full];
	if (drawn.length < items.length) return plain;
	const pictorial = [[stacked(shelves(drawn, column), 0)], drawn.map(item => illustrated(item, column))];
	return [...plain, ...pictorial.map(blocks => stacked([block(head), ...blocks], 1))];
}
