import {rememberEach} from '../app/remember-last.js';
import type {BoardView} from '../app/views/play/board-view.js';
import type {SmallBoard} from '../app/views/play/small-board.js';
import {fitSmallBoard, type SmallBoardOptions} from '../app/views/play/small-board.js';
import type {Exhibit, FloorSketch} from '../app/views/previews/preview.js';
import {cellAt, type Size} from '../board/grid.js';
import {type Colour, mixed} from '../terminal/colours.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import {paintSmallBoard} from './board/tiles.js';
import type {Look} from './look.js';
import {centredIn, type Painted, pictured, stacked} from './painted.js';
import {fittedPicture} from './pictures/gallery.js';
import type {Picture} from './pictures/picture.js';
import {titleScene} from './pictures/title.js';
import {recorded, shifted} from './strokes.js';
import {evenParagraphs, paintCentred} from './writing.js';

/** One that is reduced has lost its clues or its caption. */
export type FittedExhibit = Painted & {readonly isReduced?: boolean};

const narrowestCaption = 22;
const widestCaption = 52;

function drawingOf(picture: Picture | undefined, look: Look): Painted | undefined {
	return picture && pictured(picture, look, look.theme.paper);
}

/** A pixel or a few for each cell; or, for a board larger than that, cells picked at even steps. */
function thumbnail(board: BoardView, room: Size, {theme, hasBlocks}: Look): Picture {
	const fit = Math.min(room.width / board.width, (2 * room.height) / board.height);
	const scale = fit >= 1 ? Math.floor(fit) : fit;
	const [width = 1, pixels = 1] = [board.width, board.height].map(side => Math.max(1, Math.floor(side * scale)));
	const colourAt = (column: number, row: number): Colour | undefined => {
		if (row >= pixels) return undefined;
		const [x, y] = [Math.floor(column / scale), Math.floor(row / scale)];
		const {state, roles, value = 0} = board.tileAt(cellAt(board, x, y));
		const shade = (scale < 1 ? column + row : x + y) & 1;
		if (state === 'flag' || roles.includes('mine')) return hasBlocks ? theme.tones.red : theme.tones.white;
		if (state !== 'open') return theme.hidden[shade];
		const open = theme.open[shade] as Colour;
		return hasBlocks ? mixed(open, theme.numbers[value - 1] ?? open, 0.4) : undefined;
	};
	return {width, height: Math.ceil(pixels / 2), colourAt};
}

/** A menu paints its preview again at every key, and most of its boards never change. */
const strokesOf = rememberEach(
	(_: BoardView, small: SmallBoard, look: Look, _fit: string) => recorded(pen => paintSmallBoard(pen, small, look)),
	(_board, _small, look, fit) => [look, fit],
);

export function smallBoard(
	board: BoardView,
	room: Size,
	look: Look,
	options: SmallBoardOptions = {},
): Painted | undefined {
	const small = fitSmallBoard(board, room, {widestTile: 7, ...options});
	const paint = (pen: Pen): void => strokesOf(board, small, look, JSON.stringify([room, options]))(pen);
	return small.fits ? {...small, paint} : undefined;
}

/** As much of a board's middle as fits in whole tiles. Arrows show where it goes on sideways. */
function scrap(board: BoardView, room: Size, look: Look): FittedExhibit | undefined {
	const [width, height] = [Math.min(board.width, (room.width - 4) >> 1), Math.min(board.height, room.height)];
	const part = {width, height, origin: [(board.width - width) >> 1, (board.height - height) >> 1]} as const;
	const middle = smallBoard(board, room, look, {part, isBare: true, widestTile: 2});
	if (!middle || room.height < 3) return undefined;
	const paint = (pen: Pen): void => {
		if (width < board.width) pen(0, height >> 1, `${'◀'.padEnd(middle.width + 3)}▶`, styleOf(look.theme.tones.grey));
		middle.paint(shifted(pen, 2, 0));
	};
	return {width: middle.width + 4, height, paint};
}

function captioned(board: BoardView, caption: string, room: Size, look: Look): FittedExhibit | undefined {
	if (room.width < narrowestCaption) return undefined;
	const lines = evenParagraphs([{text: caption, tone: 'grey'}], Math.min(widestCaption, room.width));
	const grid = smallBoard(board, {...room, height: room.height - lines.length}, look);
	if (!grid) return undefined;
	const width = Math.max(grid.width, ...lines.map(([span]) => span?.text.length ?? 0));
	const words = {width, height: lines.length, paint: (pen: Pen) => paintCentred(pen, look.theme, lines, width)};
	return stacked([centredIn(width, grid), words], 0);
}

/** Rooms and the passages between them, with the entrance green and the stairs gold. */
function planPicture(plan: FloorSketch, room: Size, {theme}: Look): Picture | undefined {
	const pitch = Math.min(8, Math.floor(Math.min(room.width / plan.width, (2 * room.height) / plan.height)));
	if (pitch < 1) return undefined;
	const side = pitch - (pitch > 5 ? 2 : Number(pitch > 1));
	const colours = {room: theme.hidden[1], entrance: theme.tones.green, stairs: theme.tones.yellow};
	const colourAt = (x: number, y: number): Colour | undefined => {
		const here = plan.rooms[cellAt(plan, Math.floor(x / pitch), Math.floor(y / pitch))];
		const [across, down] = [x % pitch, y % pitch];
		if (!here) return undefined;
		// With no gaps between them, rooms are told apart by two shades.
		if (pitch === 1 && here.kind === 'room') return theme.hidden[(x + y) & 1];
		if (across < side && down < side) return colours[here.kind];
		const isMiddle = (at: number): boolean => Math.abs(2 * at + 1 - side) <= 1;
		const isPassage =
			(isMiddle(down) && down < side && here.doors.includes('E')) ||
			(isMiddle(across) && across < side && here.doors.includes('S'));
		return isPassage ? mixed(theme.paper, theme.hidden[0], 0.7) : undefined;
	};
	return {
		width: plan.width * pitch - pitch + side,
		height: Math.ceil((plan.height * pitch - pitch + side) / 2),
		colourAt,
	};
}

/** The largest drawing of an exhibit that fits, if any does. */
export function fittedExhibit(exhibit: Exhibit, room: Size, look: Look): FittedExhibit | undefined {
	if (room.height < 2) return undefined;
	if ('picture' in exhibit) return drawingOf(fittedPicture(exhibit.picture, room, 3) ?? titleScene(room, look), look);
	if ('scene' in exhibit) return drawingOf(titleScene(room, look), look);
	if ('plan' in exhibit) return drawingOf(planPicture(exhibit.plan, room, look), look);
	const {board, place, caption, isSample} = exhibit;
	const bare = (): FittedExhibit | undefined => smallBoard(board, room, look, {place, isBare: true});
	const whole = caption === undefined ? bare() : captioned(board, caption, room, look);
	if (whole) return whole;
	const reduced = (): FittedExhibit | undefined => {
		// Only walls that hold no totals can be left out.
		if (caption !== undefined)
			return bare() ?? (board.height <= room.height && !board.totals ? scrap(board, room, look) : undefined);
		return isSample ? scrap(board, room, look) : drawingOf(thumbnail(board, room, look), look);
	};
	const drawing = reduced();
	return drawing && {...drawing, isReduced: true};
}
