import type {Size} from '../../../board/grid.js';
import {flowed, paragraphs, type Span, type Tone} from '../../words.js';
import {iconSize} from '../picture-sizes.js';
import type {BoardView} from '../play/board-view.js';
import {fitSmallBoard, type SmallBoardOptions} from '../play/small-board.js';
import {shares} from '../shares.js';
import type {Block, Drawing, Strip} from './page.js';
import {beside, type Column, centredAcross, centredDown, gap, itemRows, spaced} from './sheet.js';

export function inlaid(drawing: Drawing): Strip[] {
	return Array.from({length: drawing.height}, (_, row) => [{...gap(drawing.width), inlay: {drawing, row}}]);
}

export function picture(id: string, {width, height}: Size): Column {
	return [inlaid({kind: 'picture', id, width, height}), width];
}

/** A drawing with words beside it; or above them, where they would have less than `least` columns. */
export function captioned([block, taken]: Column, words: (width: number) => Block, width: number, least = 18): Block {
	const left = width - taken - 2;
	if (left < least) return spaced(centredAcross(block, width), words(width));
	const told = words(left);
	return beside([
		[centredDown(block, told.length), taken],
		[centredDown(told, block.length), left],
	]);
}

/** Icons over their names; or the names alone, where the icons would take more than so many rows. */
export function iconRows(
	pieces: readonly {readonly id: string; readonly name: Span}[],
	width: number,
	rows: number,
): Block {
	if (pieces.length === 0) return [];
	// No word of a name is broken.
	const words = pieces.flatMap(({name}) => name.text.split(' ').map(word => word.length));
	const most = Math.max(1, Math.floor((width + 2) / (Math.max(iconSize.width, ...words) + 2)));
	const across = Math.ceil(pieces.length / Math.ceil(pieces.length / most));
	const taken = Math.min(width, across * 17);
	const icons = itemRows(pieces, {width: taken, least: Math.floor((taken + 2) / across) - 2}, ({id, name}, own) =>
		centredAcross([...picture(id, iconSize)[0], ...paragraphs([name], own)], own),
	).flat();
	return centredAcross(
		icons.length <= rows
			? icons
			: flowed(
					pieces.map(({name}) => [name]),
					width,
					' · ',
				),
		width,
	);
}

export type Figure = readonly [label: string, value: string | number, tone?: Tone];

/** A count, with its label in the singular for one. */
export function countOf(count: number, one: string, tone: Tone = 'white', many = `${one}s`): Figure {
	return [count === 1 ? one : many, count, tone];
}

/** A point is one column wide, and any other character three. */
function numeralWidth(text: string): number {
	return [...text].reduce((sum, sign) => sum + ('.:'.includes(sign) ? 2 : 4), -1);
}

/** Large, over its label; or as text where it is too long for that. */
export function figureBlock([label, value, tone = 'white']: Figure, width: number): Block {
	const text = String(value);
	const numeral =
		numeralWidth(text) <= width
			? inlaid({kind: 'numeral', text, tone, width: numeralWidth(text), height: 3})
			: centredDown([[{text, tone, strong: true}]], 3);
	return centredAcross([...numeral, [{text: label, tone: 'grey'}]], width);
}

/** As many of the figures as fit a width, each with its share of it. */
export function fittedFigures(figures: readonly Figure[], width: number, margin = 0): [Figure, number][] {
	const needs = figures.map(([label, value]) => Math.max(label.length, numeralWidth(String(value))) + margin);
	const spare = width + 2 - needs.reduce((sum, need) => sum + need + 2, 0);
	if (spare < 0 && figures.length > 1) return fittedFigures(figures.slice(0, -1), width, margin);
	const equal = shares(width, figures.length);
	const extra = shares(spare, figures.length, 0);
	const isEqual = needs.every((need, at) => need <= (equal[at] ?? 0));
	return figures.map((figure, at) => [figure, isEqual ? (equal[at] ?? 0) : (needs[at] ?? 0) + (extra[at] ?? 0)]);
}

/** A board in the colours of play. A page scrolls, so tiles of one row may take more rows than the room has. */
export function sketch(board: BoardView, {room, ...options}: SmallBoardOptions & {readonly room: Size}): Column {
	const leastRows = options.part ? options.part.height + 1 : board.height + 3;
	const small = fitSmallBoard(
		{...board, hasCursor: false},
		{...room, height: Math.max(room.height, leastRows)},
		options,
	);
	return [inlaid({kind: 'board', ...small}), small.width];
}
