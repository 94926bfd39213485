import {rememberEach} from '../app/remember-last.js';
import type {Drawing} from '../app/views/pages/page.js';
import {centred} from '../app/words.js';
import {type Colour, mixed} from '../terminal/colours.js';
import {blankSurface, bold, type Pen, penFor, type Surface, styleOf} from '../terminal/surface.js';
import {legibleStyle} from './board/ground.js';
import {litGround} from './board/light.js';
import {paintSmallBoard} from './board/tiles.js';
import type {Look} from './look.js';
import {fittedPicture, paintCaption} from './pictures/gallery.js';
import {numeralRows} from './pictures/numerals.js';
import {paintPicture} from './pictures/picture.js';
import {shifted} from './strokes.js';

type Painter<Kind> = (pen: Pen, drawing: Extract<Drawing, {kind: Kind}>, look: Look, paper: Colour) => void;

const paintPortrait: Painter<'picture'> = (pen, {id, caption, width, height}, look, paper) => {
	const picture = fittedPicture(id, {width, height}, 3);
	if (!picture) return;
	const [left, top] = [(width - picture.width) >> 1, height - picture.height];
	paintPicture(pen, picture, [left, top], look, paper);
	if (caption) paintCaption(shifted(pen, left, top), picture, caption, look);
};

const paintNumeral: Painter<'numeral'> = (pen, {text, tone, width}, {theme, ascii}, paper) => {
	const style = legibleStyle(theme, theme.tones[tone], paper);
	if (ascii) pen(0, 2, centred(text, width), style | bold);
	else for (const [y, row] of numeralRows(text).entries()) pen(0, y, row, style);
};

const paintBoard: Painter<'board'> = (pen, board, look) => paintSmallBoard(pen, board, look, true);

const paintLand: Painter<'land'> = (pen, {place, id, width, height}, look, paper) => {
	const {theme} = look;
	if (!place) {
		const faint = styleOf(mixed(paper, theme.tones.grey, 0.45), paper);
		for (let y = 0; y < height; y++) pen(0, y, (y % 2 ? ' ·' : '· ').repeat(width), faint);
		return;
	}
	const {open} = litGround(theme, place, 0.6);
	for (let x = 0; x < width; x++) {
		// Among few colours a change of light would come as a blot.
		const glow = look.depth <= 256 ? 0.2 : Math.round(6 - (10 * Math.abs(x - (width - 1) / 2)) / width) / 7;
		const {wall, mortar} = litGround(theme, place, glow);
		for (let y = 0; y < height; y++) {
			const isWall = y === 0 || x < 2 || x >= width - 2;
			const glyph = place.glyphs.wall.charAt((x + y) % place.glyphs.wall.length);
			pen(x, y, isWall ? glyph : ' ', isWall ? styleOf(mortar[0], wall) : styleOf(0, open));
		}
	}
	if (id !== undefined) paintPortrait(shifted(pen, 0, 1), {kind: 'picture', id, width, height: height - 1}, look, open);
};

const painters = {picture: paintPortrait, numeral: paintNumeral, board: paintBoard, land: paintLand};

/** A drawing on a paper, worked out once. */
export const surfaceOf = rememberEach((drawing: Drawing, look: Look, paper: Colour): Surface => {
	const {width, height} = drawing;
	const surface = blankSurface(width, height);
	const paint = painters[drawing.kind] as Painter<Drawing['kind']>;
	paint(penFor(surface, {x: 0, y: 0, width, height}), drawing, look, paper);
	return surface;
});
