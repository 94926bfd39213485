import type {Point} from '../../board/grid.js';
import type {Side} from '../../run/sides.js';
import {type Colour, mixed, white} from '../../terminal/colours.js';
import {attributesOf, bold, inkOf, type Pen, type Rectangle, type Style, styleOf} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import {textColumn, textRow} from './grid-frame.js';
import {type Ground, legibleStyle, type Stone} from './ground.js';
import {grainAt} from './light.js';
import type {TileLook} from './tile-looks.js';

/** The rows of a tile that are wholly its own: the last of an even number is a seam, or a shadow. */
function faceOf(box: Rectangle): Rectangle {
	return box.height % 2 === 0 ? {...box, height: box.height - 1} : box;
}

/** A tile of two rows that shares neither: a slab about its text, with mortar at its sides and beneath it. */
export function paintSlab(pen: Pen, {x, y, width}: Rectangle, face: Colour, mortar: Colour): void {
	const style = styleOf(face, mortar);
	// Text is right of the middle in an even width, and so is the slab.
	const isOdd = width % 2 === 1;
	pen(x, y, ' '.repeat(width), styleOf(0, face));
	pen(x, y, isOdd ? '▐' : ' ', style);
	if (isOdd) pen(x + width - 1, y, '▌', style);
	pen(x, y + 1, isOdd ? `▝${'▀'.repeat(width - 2)}▘` : ` ${'▀'.repeat(width - 1)}`, style);
}

/** A tile that is not yet dug stands proud of the floor, lit from above. */
export function paintRelief(pen: Pen, box: Rectangle, paper: Colour, floor: Colour): void {
	const {x, y, width, height} = box;
	const face = faceOf(box);
	const [light, shade] = [mixed(paper, white, 0.16), mixed(paper, floor, 0.45)];
	pen(x, y, '▔'.repeat(width), styleOf(light, paper));
	if (face === box) {
		for (let row = y; row < y + height - 1; row++) pen(x + width - 1, row, '▕', styleOf(floor, paper));
		pen(x, y + height - 1, '▁'.repeat(width), styleOf(floor, paper));
		return;
	}
	// Half a row of mortar beneath it needs as much between it and the next.
	for (let row = y; row < y + face.height; row++) {
		pen(x, row, '▐', styleOf(paper, floor));
		pen(x + width - 1, row, '▌', styleOf(paper, floor));
	}
	pen(x, y + height - 1, `▝${'▀'.repeat(width - 2)}▘`, styleOf(shade, floor));
}

/** Without colour, a large tile that is not yet dug is shaded around its sign. */
export function paintHatching(pen: Pen, box: Rectangle, {ascii}: Look): void {
	const {x, y, width, height} = faceOf(box);
	if (height < 3 || ascii) return;
	for (let row = y; row < y + height; row++) pen(x + 1, row, '░'.repeat(width - 2), 0);
	pen(x + textColumn(width, 3), y + textRow(height), '   ', 0);
}

const plateWidth = 5;

/** One digit is lost on a large tile, so it lies on a plate of its own colour. */
export function plated(pen: Pen, box: Rectangle, tile: TileLook, paper: Colour, {theme}: Look): TileLook {
	const plate = mixed(paper, inkOf(tile.style), 0.17);
	const [x, y] = [box.x + textColumn(box.width, plateWidth), box.y + textRow(box.height)];
	pen(x, y - 1, '▄'.repeat(plateWidth), styleOf(plate, paper));
	pen(x, y, ' '.repeat(plateWidth), styleOf(0, plate));
	pen(x, y + 1, '▀'.repeat(plateWidth), styleOf(plate, paper));
	return {...tile, style: legibleStyle(theme, inkOf(tile.style), plate, attributesOf(tile.style))};
}

export function ringStyle({theme}: Look, paper: Colour): Style {
	return legibleStyle(theme, theme.patches.bright[1], paper, bold);
}

/** The cursor on a large tile: a frame, which leaves the tile its own colours. */
export function paintRing(pen: Pen, box: Rectangle, paper: Colour, look: Look): void {
	const {x, y, width, height} = faceOf(box);
	const style = ringStyle(look, paper);
	pen(x, y, `┏${'━'.repeat(width - 2)}┓`, style);
	for (let row = y + 1; row < y + height - 1; row++) for (const at of [x, x + width - 1]) pen(at, row, '┃', style);
	pen(x, y + height - 1, `┗${'━'.repeat(width - 2)}┛`, style);
}

/** Joins a trap to those at its sides, where the rule makes one body of them. */
export function paintLinks(
	pen: Pen,
	box: Rectangle,
	links: readonly Side[],
	{style}: TileLook,
	isUnderSeam: boolean,
): void {
	const {x, y, width, height} = box;
	const [column, row] = [textColumn(width, 1), textRow(height)];
	if (links.includes('W')) pen(x, y + row, '='.repeat(column), style);
	if (links.includes('E')) pen(x + column + 1, y + row, '='.repeat(width - column - 1), style);
	for (let line = -Number(isUnderSeam); line < height; line++) {
		if (line !== row && links.includes(line < row ? 'N' : 'S')) pen(x + column, y + line, '║', style);
	}
}

type Texture = {
	readonly texture: 'wall' | 'floor';
	readonly paper: Colour;
	readonly ground: Ground;
	readonly stone: Stone;
	readonly look: Look;
	readonly spot: Point;
	readonly sharesRows: boolean;
};

/** Fills a wall with its glyphs, or drops one on a bare floor, off the middle so that it is never taken for a mark. */
export function paintTexture(pen: Pen, {x, y, width, height}: Rectangle, how: Texture): void {
	const {paper, ground, stone, look, spot} = how;
	const {wall, floor} = stone.glyphs;
	if (how.texture === 'floor') {
		const grain = grainAt(...spot);
		if (grain < 0.45 && width > 3 && look.depth > 256 && !look.ascii)
			pen(x + (grain < 0.22 ? 0 : width - 1), y, floor, styleOf(mixed(paper, ground.mortar[0], 0.3), paper));
		return;
	}
	const styles = ground.mortar.map(ink => styleOf(ink, paper));
	// The row under the north wall is the first tiles' seam.
	const rows = spot[1] < 0 && spot[0] >= 0 && height === 2 && how.sharesRows ? 1 : height;
	for (let row = y; row < y + rows; row++) {
		for (let column = x; column < x + width; column++) {
			pen(column, row, wall.charAt((column + row) % wall.length), styles[Number(grainAt(column, row) < 0.45)] ?? 0);
		}
	}
}
