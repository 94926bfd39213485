import type {Place} from '../../app/views/play/play-view.js';
import type {Point} from '../../board/grid.js';
import {type Colour, colourBy, colourOfHex, luminance, mixed, rgbOf} from '../../terminal/colours.js';
import type {Rectangle} from '../../terminal/surface.js';
import {grainAt} from '../board/light.js';
import type {Look} from '../look.js';
import {drawing, paints} from './art.js';
import type {Picture} from './picture.js';

const sconce = drawing(`
	..o..
	..oo.
	.oyo.
	.oyyo
	oywyo
	.ywy.
	TtttT
	.TtT.
	..N..
	..N..
	.TtT.
	..N..`).rows;

const brick = {width: 10, height: 4};
/** The columns beside a slab that a sconce needs. */
const sconceRoom = 9;
/** Few, so that neighbours share a style and the wall is cheap to write. */
const lightSteps = 18;

/** How light the masonry is at a pixel, from 0 to 1. */
function masonry(x: number, y: number): number {
	const course = Math.floor(y / brick.height);
	const along = x + (course & 1) * (brick.width / 2);
	if (y % brick.height === brick.height - 1 || along % brick.width === 0) return 0.4;
	return 0.72 + Math.round(3 * grainAt(Math.floor(along / brick.width), course)) * 0.09;
}

/** Brickwork around a slab, lit by a sconce on either side and fading into the dark. None where colours are few. */
export function wallAround(slab: Rectangle, height: number, look: Look, place: Place | undefined): Picture | undefined {
	const {columns, theme, depth, hasBlocks} = look;
	const margin = Math.min(slab.x, columns - slab.x - slab.width);
	if (!hasBlocks || depth < 256 || theme.leastContrast > 4.5 || (margin < 3 && slab.y < 3)) return undefined;
	const isDark = luminance(theme.paper) < 0.5;
	const stone = rgbOf(place ? mixed(0x6a6a6a, colourOfHex(place.palette.wall), 0.62) : 0x746a60);
	const fire = rgbOf(place ? mixed(0xffa040, colourOfHex(place.palette.accent), 0.6) : 0xff9a38);
	const reach = Math.min(9, (margin + 1) >> 1);
	const flameY = 2 * slab.y + Math.round(slab.height * 0.6);
	const flames: Point[] =
		margin >= sconceRoom
			? [slab.x - reach - 1, slab.x + slab.width + reach].map(x => [x, flameY])
			: [[columns / 2, 2 * slab.y]];
	const stepped = (level: number): number => Math.round(level * lightSteps) / lightSteps;

	const colourAt = (x: number, y: number): Colour | undefined => {
		const row = y >> 1;
		if (x >= slab.x && x < slab.x + slab.width && row >= slab.y && row < slab.y + slab.height) return undefined;
		for (const [left, top] of margin >= sconceRoom ? flames : []) {
			const paint = paints[sconce[y - top + 4]?.[x - left + 2] ?? ''];
			if (paint !== undefined) return paint;
		}
		const distance = Math.min(...flames.map(([left, top]) => Math.hypot((x | 1) - 0.5 - left, 2 * row - top)));
		const glow = stepped(margin >= sconceRoom ? 1 / (1 + (distance / 11) ** 2) : 0.3 / (1 + (distance / 24) ** 2));
		const fade = stepped(
			Math.min(1, (Math.min(x | 1, columns - (x & ~1)) + 2) / 12, (row + 2) / 6, (height - row) / 5),
		);
		const shade = masonry(x, y);
		// Among 256 colours a faint tint would come and go from brick to brick.
		const at = (channel: 0 | 1 | 2): 0 | 1 | 2 => (depth > 256 ? channel : 1);
		const lit = isDark
			? colourBy(each => stone[at(each)] * shade * (0.3 + 0.03 * at(each) + (1.45 * glow * fire[at(each)]) / 255))
			: mixed(
					theme.paper,
					colourBy(each => stone[at(each)] * 1.3 + glow * fire[at(each)] * 0.6),
					1.02 - 0.85 * shade,
				);
		return mixed(theme.paper, lit, fade);
	};
	return {width: columns, height, colourAt};
}
