import {loadedFeatures} from '../app/registry.js';
import {iconSize} from '../app/views/picture-sizes.js';
import type {FloorView} from '../app/views/play/floor-view.js';
import type {Monster, PanelPart, Place} from '../app/views/play/play-view.js';
import {centred, flowed, type Line, paragraphs, type Span} from '../app/words.js';
import {cellsOf, pointOf, type Size} from '../board/grid.js';
import {mixed} from '../terminal/colours.js';
import {attributesOf, inkOf, type Pen, paperOf, styleOf} from '../terminal/surface.js';
import {paintMapRoom} from './board/map-rooms.js';
import {tiled} from './exhibits.js';
import type {Look} from './look.js';
import {type PanelBlock, stacked, written} from './panel.js';
import {fittedPicture} from './pictures/gallery.js';
import {monsterPicture} from './pictures/monsters.js';
import {type Picture, paintPicture, rowWidth} from './pictures/picture.js';
import {shifted} from './strokes.js';

export type PanelColumn = {readonly width: number; readonly look: Look; readonly place: Place | undefined};

/** Pictures side by side, in the middle of the column, which they may overhang. */
function pictured(pictures: readonly Picture[], {width, look}: Omit<PanelColumn, 'place'>): PanelBlock {
	const left = (width - rowWidth(pictures)) >> 1;
	const paint = (pen: Pen): void => {
		for (const [index, picture] of pictures.entries())
			paintPicture(pen, picture, [left + index * (picture.width + 1), 0], look, look.theme.panel);
	};
	return {height: pictures[0]?.height ?? 0, paint};
}

/** A part's picture, at each size that the room allows, smallest first. */
export function portraitsOf({picture: id}: PanelPart, room: Size, column: PanelColumn): PanelBlock[] {
	const [small, large] = [1, 2].map(scale => fittedPicture(id, room, scale));
	const sizes = small && large ? (large.width > small.width ? [small, large] : [small]) : [];
	return sizes.map(picture => pictured([picture], column));
}

/** A lair's monsters. Those that have not been met are only shadows. */
export function packOf(monsters: readonly Monster[], column: PanelColumn): PanelBlock {
	const {panel, tones} = column.look.theme;
	const shadow = mixed(panel, tones.grey, 0.32);
	const pictures = monsters
		.slice(0, Math.floor((column.width + 1) / 8))
		.map(({name, level, isKnown}) => monsterPicture(name, level, isKnown ? undefined : shadow));
	return pictured(pictures, column);
}

function itemLines([name, about]: readonly [string, string], width: number): Line[] {
	const words = about.split(' ').map((text): Line => [{text, tone: 'grey'}]);
	return flowed([[{text: name, tone: 'cyan'}], ...words], width, ' ');
}

const narrowestShelf = 11;

/** Rows of icons, each with its name beneath. */
function shelves(
	items: NonNullable<PanelPart['items']>,
	icons: readonly Picture[],
	{width, look}: PanelColumn,
): PanelBlock[] {
	const perRow = Math.floor((width + 1) / (narrowestShelf + 1));
	const each = Math.floor((width + 1) / perRow);
	const things = items.map(([name], index): PanelBlock => {
		const lines = paragraphs([{text: name, tone: 'cyan'}], each - 1);
		const label = written(
			lines.map(line => line.map(span => ({...span, text: centred(span.text, each - 1)}))),
			each - 1,
			look,
		);
		return stacked([pictured(icons.slice(index, index + 1), {width: each - 1, look}), label], 0);
	});
	return Array.from({length: Math.ceil(things.length / perRow)}, (_, row): PanelBlock => {
		const shelf = things.slice(row * perRow, (row + 1) * perRow);
		const paint = (pen: Pen): void => {
			for (const [index, thing] of shelf.entries()) thing.paint(shifted(pen, index * each, 0));
		};
		return {height: Math.max(...shelf.map(({height}) => height)), paint};
	});
}

/** Each item with its icon at its left. */
function illustrated(
	items: NonNullable<PanelPart['items']>,
	icons: readonly Picture[],
	{width, look}: PanelColumn,
): PanelBlock[] {
	const narrow = width - iconSize.width - 1;
	return items.map(([name, about], index): PanelBlock => {
		const spans: Span[] = [
			{text: name, tone: 'cyan', strong: true},
			{text: about, tone: 'grey'},
		];
		const words = written(paragraphs(spans, narrow), narrow, look);
		const paint = (pen: Pen): void => {
			paintPicture(pen, icons[index] as Picture, [0, 0], look, look.theme.panel);
			words.paint(shifted(pen, iconSize.width + 1, 0));
		};
		return {height: Math.max(iconSize.height, words.height), paint};
	});
}

const narrowestRoom = 7;

function floorPlan(floor: FloorView, {width, look, place}: PanelColumn): PanelBlock[] {
	const across = Math.min(11, Math.floor((width + 1) / floor.width));
	if (across < narrowestRoom) return [];
	return [2, 3].map(height => ({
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
function exampleBoards(id: string, {width, look}: PanelColumn): PanelBlock[] {
	const exhibit = loadedFeatures()
		.find(({exampleOf}) => exampleOf)
		?.exampleOf?.(id);
	if (!exhibit || !('board' in exhibit)) return [];
	const {height: rows} = exhibit.board;
	return [rows + 3, 2 * rows + 3].flatMap(height => {
		const drawing = tiled(exhibit.board, {width, height}, look);
		const onPanel =
			(pen: Pen): Pen =>
			(x, y, text, style) =>
				pen(x, y, text, styleOf(inkOf(style), paperOf(style) || look.theme.panel, attributesOf(style)));
		return drawing ? [{height: drawing.height, paint: (pen: Pen) => drawing.paint(onPanel(pen))}] : [];
	});
}

export function headLines({heading, tone = 'white', text}: PanelPart, width: number): Line[] {
	return [
		...(heading === '' ? [] : paragraphs([{text: heading, tone, strong: true}], width)),
		...paragraphs(text, width),
	];
}

/** The ways to show a part, from the least to the fullest. */
export function wordingsOf(part: PanelPart, column: PanelColumn): PanelBlock[] {
	const {width, look} = column;
	const {items = [], icons: ids = [], floor, example} = part;
	const block = (lines: readonly Line[]): PanelBlock => written(lines, width, look);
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
	const icons = ids.flatMap(id => fittedPicture(id, iconSize) ?? []);
	const bare = part.text.length > 0 ? [block(head)] : [];
	if (icons.length < items.length || !look.hasBlocks) return [...bare, names, full];
	return [
		...bare,
		names,
		full,
		stacked([block(head), stacked(shelves(items, icons, column), 0)], 1),
		stacked([block(head), ...illustrated(items, icons, column)], 1),
	];
}
