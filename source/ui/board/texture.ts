import type {Point} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {type Pen, type Rectangle, styleOf} from '../../terminal/surface.js';
import type {Look} from '../look.js';
import type {Ground, Stone} from './ground.js';
import {grainAt} from './light.js';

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
