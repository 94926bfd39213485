import type {Size} from '../board/grid.js';
import {wrapped} from '../board/text.js';
import {legibleStyle} from '../components/ground.js';
import {grainAt, litGround} from '../components/light.js';
import type {Look} from '../components/look.js';
import {patchStyle} from '../components/themes/theme.js';
import {clipped, lengthOf, paintLine} from '../components/writing.js';
import type {Line, Span} from '../state/words.js';
import {type Colour, mixed} from '../terminal/colours.js';
import {bold, inverse, type Pen, type Rectangle, styleOf} from '../terminal/surface.js';
import type {MapRoom, RoomWords} from '../views/play/floor-view.js';
import type {Place} from '../views/play/play-view.js';

/** Each has a row and a column or two to spare, for the passages. */
export const mapCellSizes: readonly Size[] = [
	{width: 9, height: 3},
	{width: 11, height: 3},
	{width: 9, height: 4},
	{width: 11, height: 4},
	{width: 12, height: 4},
	{width: 11, height: 5},
	{width: 13, height: 5},
	{width: 16, height: 5},
	{width: 18, height: 6},
	{width: 22, height: 7},
	{width: 26, height: 9},
];

function wordsOf({state, kinds, draught, words}: MapRoom): RoomWords {
	if (words) return words;
	const names = kinds.map(({names}) => names.at(-1) ?? '');
	const mayHoldStairs = state === 'unseen' && names.includes('stairs');
	const title =
		names.length === 1 ? names.join('') : mayHoldStairs ? 'stairs?' : names.length === 2 ? names.join(' or ') : '?';
	return {title, mayHoldStairs, note: draught === undefined ? undefined : `${draught} away`};
}

function linesOf(room: MapRoom, {width, height}: Size): Line[] {
	const {title, grade = 0, note, mayHoldStairs} = wordsOf(room);
	const broken = (span: Span): Line[] => {
		const lines = span.text.split(' ').every(word => word.length <= width) ? wrapped(span.text, width) : [span.text];
		return lines.map(text => [{...span, text}]);
	};
	const name = title.length > width ? title.replace(/^The /, '').replaceAll(' + ', '+ ') : title;
	if (room.state === 'unseen') return broken({text: name, tone: mayHoldStairs ? 'yellow' : 'grey'}).slice(0, height);
	const isDone = room.state === 'cleared';
	const brief = note !== undefined && note.length > width ? note.replace(/^an? /, '') : note;
	const foot: Line[] = brief ? [[{text: brief, tone: isDone ? 'white' : 'yellow'}]] : [];
	const stars: Line[] =
		grade > 0 && !isDone
			? [
					[
						{
							text: Array(grade)
								.fill('*')
								.join(2 * grade <= width ? ' ' : ''),
							tone: 'red',
						},
					],
				]
			: [];
	const hero: Line[] = room.isPresent ? [[{text: '@', strong: true}]] : [];
	const heading = broken({text: name, tone: isDone ? 'grey' : 'white', strong: !isDone});
	const wordings = [
		[...heading, ...hero, ...stars, ...foot],
		[...heading.slice(0, 1), ...(room.isPresent ? hero : stars), ...foot],
		[...(room.isPresent ? hero : heading.slice(0, 1)), ...foot],
	];
	return wordings.find(lines => lines.length <= height) ?? [];
}

function paperOf({state, isPresent, isNext}: MapRoom, {theme, depth}: Look, place: Place | undefined): Colour {
	if (isPresent) return depth > 16 ? mixed(theme.panel, 0xe08a2c, 0.45) : theme.patches.plain[1];
	if (state === 'unseen' || depth <= 16) return theme.panel;
	const {hidden, open} = litGround(theme, place, state === 'cleared' ? 0.6 : 0.3);
	return state === 'cleared' ? mixed(open, hidden, 0.1) : mixed(theme.panel, hidden, isNext ? 0.7 : 0.4);
}

function paintRock(pen: Pen, {x, y, width, height}: Rectangle, {theme, hasColour}: Look): void {
	const style = styleOf(mixed(theme.paper, theme.tones.grey, 0.28));
	for (let row = y; row < y + height; row++) {
		for (let column = x; column < x + width; column++)
			pen(column, row, (hasColour ? ".:'.    " : '.       ').charAt(grainAt(column, row) * 7.9), style);
	}
}

function paintPassages(pen: Pen, cell: Rectangle, box: Rectangle, {doors}: MapRoom, {theme}: Look): void {
	const style = styleOf(theme.tones.yellow, 0, bold);
	const gap = cell.width - box.width;
	const [column, row] = [box.x + (box.width >> 1) - 1, box.y + ((box.height - 1) >> 1)];
	if (doors.includes('E')) pen(box.x + box.width, row, '='.repeat(gap), style);
	if (doors.includes('W')) pen(box.x - gap, row, '='.repeat(gap), style);
	if (doors.includes('N')) pen(column, box.y - 1, '||', style);
	if (doors.includes('S')) pen(column, box.y + box.height, '||', style);
}

type How = {readonly look: Look; readonly place: Place | undefined; readonly isCursor: boolean};

/** A room in words: what it is, how hard, and what it gives. The cursor is a bright edge on either side. */
export function paintMapRoom(pen: Pen, cell: Rectangle, room: MapRoom, {look, place, isCursor}: How): void {
	const {theme, hasColour, hasBlocks} = look;
	const gap = cell.width > 11 ? 2 : 1;
	const box = {x: cell.x + 1, y: cell.y, width: cell.width - gap, height: cell.height - 1};
	const paper = paperOf(room, look, place);
	if (room.state === 'rock') paintRock(pen, box, look);
	else {
		const isFramed = !hasBlocks || look.depth === 16;
		for (let row = box.y; row < box.y + box.height; row++) {
			pen(box.x, row, ' '.repeat(box.width), styleOf(0, paper));
			if (!isFramed || room.state === 'unseen') continue;
			for (const x of [box.x, box.x + box.width - 1])
				pen(x, row, room.isNext ? '|' : ':', legibleStyle(theme, theme.tones.grey, paper));
		}
		paintPassages(pen, cell, box, room, look);
	}
	if (isCursor) {
		const style = patchStyle(theme, 'bright', hasColour ? bold : bold | inverse);
		for (let row = box.y; row < box.y + box.height; row++) {
			if (hasBlocks) {
				pen(box.x, row, '▌', styleOf(theme.patches.bright[1], paper));
				pen(box.x + box.width - 1, row, '▌', styleOf(paper, theme.patches.bright[1]));
			} else for (const [index, brace] of [...'{}'].entries()) pen(box.x + index * (box.width - 1), row, brace, style);
		}
	}
	if (room.state === 'rock') return;
	const lines = linesOf(room, box).map(line => clipped(line, box.width));
	for (const [index, line] of lines.entries()) {
		const at = [
			box.x + ((box.width - lengthOf(line)) >> 1),
			box.y + ((box.height - lines.length) >> 1) + index,
		] as const;
		paintLine(pen, theme, at, line, paper);
	}
}
