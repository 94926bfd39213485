import type {FloorView, MapRoom} from '../../app/views/play/floor-view.js';
import type {Place} from '../../app/views/play/play-view.js';
import {type Cell, pointOf, type Size} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {bold, type Pen, type Rectangle, styleOf} from '../../terminal/surface.js';
import {type Look, litStyle} from '../look.js';
import {clipped, lengthOf, paintLine} from '../writing.js';
import {type Ground, legibleStyle} from './ground.js';
import {glowAt, grainAt, litGround} from './light.js';
import {linesOf} from './map-words.js';

/** Each has a row and a column or two to spare, for the passages. */
export const mapCellSizes: readonly Size[] = [
	[9, 3],
	[11, 3],
	[9, 4],
	[11, 4],
	[12, 4],
	[13, 4],
	[11, 5],
	[13, 5],
	[16, 5],
	[12, 6],
	[13, 6],
	[16, 6],
	[18, 7],
	[18, 8],
	[22, 8],
	[26, 9],
].map(([width = 0, height = 0]) => ({width, height}));

const fewPlaces = 4;

type How = {
	readonly look: Look;
	readonly place: Place | undefined;
	readonly isCursor: boolean;
	/** It is drawn small, on a panel. */
	readonly isInset?: boolean;
};

function paperOf({state, isPresent, isNext}: MapRoom, {hidden, open}: Ground, {look, isInset}: How): Colour {
	const {theme, depth} = look;
	if (isPresent) return depth > 16 ? mixed(theme.panel, 0xe08a2c, 0.45) : theme.patches.plain[1];
	if (state === 'unseen' || depth <= 16) return isInset ? theme.paper : theme.panel;
	return state === 'cleared' ? mixed(open, hidden, 0.15) : mixed(theme.panel, hidden, isNext ? 0.7 : 0.4);
}

function paintRock(pen: Pen, {x, y, width, height}: Rectangle, {theme, hasColour}: Look): void {
	const style = styleOf(mixed(theme.paper, theme.tones.grey, 0.28));
	for (let row = y; row < y + height; row++) {
		for (let column = x; column < x + width; column++)
			pen(column, row, (hasColour ? ".:'.    " : '.       ').charAt(grainAt(column, row) * 7.9), style);
	}
}

/** The floor's own walls, around a room that is large enough to have them. */
function paintWalls(pen: Pen, {x, y, width, height}: Rectangle, {wall, mortar}: Ground, glyphs = '#'): void {
	for (let row = y; row < y + height; row++) {
		for (let column = x; column < x + width; column++) {
			if (row > y && row < y + height - 1 && column > x && column < x + width - 1) continue;
			const ink = mortar[Number(grainAt(column, row) < 0.45)];
			pen(column, row, glyphs.charAt((column + row) % glyphs.length), styleOf(ink, wall));
		}
	}
}

/** `reach` is how far a passage goes in, through the walls. */
function paintPassages(pen: Pen, gap: number, box: Rectangle, {doors}: MapRoom, reach: number, style: number): void {
	const [column, row] = [box.x + (box.width >> 1) - 1, box.y + ((box.height - 1) >> 1)];
	if (doors.includes('E')) pen(box.x + box.width - reach, row, '='.repeat(gap + reach), style);
	if (doors.includes('W')) pen(box.x - gap, row, '='.repeat(gap + reach), style);
	for (let step = 0; step <= reach; step++) {
		if (doors.includes('N')) pen(column, box.y - 1 + step, '||', style);
		if (doors.includes('S')) pen(column, box.y + box.height - step, '||', style);
	}
}

/** A bright edge on either side. */
function paintCursor(pen: Pen, box: Rectangle, paper: Colour, look: Look): void {
	const {theme, hasBlocks} = look;
	const style = litStyle(look, 'bright');
	for (let row = box.y; row < box.y + box.height; row++) {
		pen(box.x, row, hasBlocks ? '▌' : '{', hasBlocks ? styleOf(theme.patches.bright[1], paper) : style);
		pen(box.x + box.width - 1, row, hasBlocks ? '▌' : '}', hasBlocks ? styleOf(paper, theme.patches.bright[1]) : style);
	}
}

function inset({x, y, width, height}: Rectangle, by: number): Rectangle {
	return {x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by};
}

/** A room in words: what it is, how hard, and what it gives. The hero's torch lights those near it. */
export function paintMapRoom(pen: Pen, cell: Rectangle, floor: FloorView, at: Cell, how: How): void {
	const {look, place, isCursor, isInset} = how;
	const {theme} = look;
	const room = floor.rooms[at];
	if (!room) return;
	const gap = cell.width > 11 ? 2 : 1;
	const box = {x: cell.x + 1, y: cell.y, width: cell.width - gap, height: cell.height - 1};
	if (room.state === 'rock') {
		if (!isInset) paintRock(pen, box, look);
		if (isCursor) paintCursor(pen, box, theme.paper, look);
		return;
	}
	const ground = litGround(
		theme,
		place,
		glowAt({source: pointOf(floor, floor.present), strength: 0.6}, ...pointOf(floor, at)),
	);
	const paper = paperOf(room, ground, how);
	const isKnown = room.state !== 'unseen';
	const hasWalls = isKnown && box.height > 4 && box.width > 13 && look.depth > 16;
	for (let row = box.y; row < box.y + box.height; row++) {
		pen(box.x, row, ' '.repeat(box.width), styleOf(0, paper));
		if (!isKnown || look.hasShades) continue;
		for (const x of [box.x, box.x + box.width - 1])
			pen(x, row, room.isNext ? '|' : ':', legibleStyle(theme, theme.tones.grey, paper));
	}
	if (hasWalls) paintWalls(pen, box, ground, place?.glyphs.wall);
	const inside = inset(box, Number(hasWalls));
	paintPassages(pen, gap, box, room, Number(hasWalls), styleOf(theme.tones.yellow, isInset ? theme.panel : 0, bold));
	if (isCursor) paintCursor(pen, inside, paper, look);

	const isNarrowed =
		floor.rooms.filter(other => other.state === 'unseen' && other.words.mayHoldStairs).length <= fewPlaces;
	const lines =
		isInset && !isKnown && !isNarrowed
			? [[{text: '?', tone: 'grey'} as const]]
			: linesOf(room, {...inside, width: inside.width - 2 * Number(hasWalls)}, isNarrowed);
	for (const [index, whole] of lines.entries()) {
		const line = clipped(whole, inside.width);
		const [x, y] = [(inside.width - lengthOf(line)) >> 1, ((inside.height - lines.length) >> 1) + index];
		paintLine(pen, theme, [inside.x + x, inside.y + y], line, paper);
	}
}
