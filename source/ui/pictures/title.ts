import type {Size} from '../../board/grid.js';
import {type Colour, colourBy, greyOf, luminance, mixed, rgbOf} from '../../terminal/colours.js';
import {grainAt} from '../board/light.js';
import type {Look} from '../look.js';
import {drawing, paints} from './art.js';
import type {Picture} from './picture.js';

const delver = drawing(`
	........o.
	...CC..oyo
	..CCCC.ywy
	.CCkkC..n.
	.CCkyk..n.
	.CCRrrCCf.
	CCCCrCC.n.
	CCCCCC....
	CCnynC....
	CCCCCC....
	CC..CC....
	N...NN....`).rows;

const mine = drawing(`
	....s....
	.s.SSS.s.
	..SwsSS..
	.SSsSSTT.
	sSSSrSTTs
	.SSSSTTT.
	..STTTT..`).rows;

const widest = 150;

/** Bricks, an arch with steps that go down into the dark, and flagstones. Places are counted from the foot of the arch. */
function masonry(x: number, y: number, radius: number, spring: number): Colour {
	if (y >= 0) return mixed(0x6a6258, 0x4a443e, ((Math.floor(x / (5 + y)) + Math.floor(y / 2)) & 1) * 0.8);
	const out = y < -spring ? Math.hypot(x, y + spring) : Math.abs(x);
	if (out < radius) return y > -7 && y & 1 ? mixed(0x5c5650, 0x07060a, -y / 7 + Math.abs(x) / radius / 4) : 0x07060a;
	if (out < radius + 2.4) {
		const block = y < -spring ? Math.round(Math.atan2(x, -y - spring) * 3.2) : Math.floor(y / 3);
		return block & 1 ? 0xa39682 : 0x867a6a;
	}
	const course = Math.floor(y / 3);
	const along = x + (course & 1) * 3;
	if (y % 3 === 0 || along % 7 === 0) return 0x37322f;
	return mixed(0x57504b, 0x746a60, grainAt(Math.floor(along / 7), course));
}

/** A delver at the mouth of the stairs, and a mine in the way. The flame's `flicker` runs from 0 to 1. */
export function titleScene(room: Size, {theme, hasShades, depth}: Look, flicker = 0.5): Picture | undefined {
	if (room.height < 7 || room.width < 34) return undefined;
	const scale = room.height >= 20 && room.width >= 68 ? 2 : 1;
	const [width, height] = [Math.min(widest, room.width), Math.min(room.height, 14 * scale)];
	const [across, down] = [width / scale, Math.floor((2 * height) / scale)];
	const floor = down - (down > 18 ? 4 : 2);
	const radius = Math.min(7.5, floor / 2.6);
	const [delverX, delverY] = [Math.round(-radius - 10), 1 - delver.length];

	const colourAt = (column: number, row: number): Colour | undefined => {
		const [x, y] = [Math.floor(column / scale) - Math.floor(across / 2), Math.floor(row / scale) - floor];
		const sprite =
			paints[delver[y - delverY]?.[x - delverX] ?? ''] ?? paints[mine[y + 5]?.[x - Math.round(radius) - 2] ?? ''];
		if (sprite !== undefined) return sprite;
		const stone = masonry(x, y, radius, Math.max(2, floor - radius - 5));
		if (!hasShades) return luminance(stone) > 0.18 || y === 1 ? paints.W : undefined;
		const glow = (0.92 + 0.16 * flicker) / (1 + (Math.hypot(x - delverX - 8, y - delverY - 2) / 11) ** 2);
		const levels = rgbOf(stone);
		const lit = colourBy(
			at => levels[at] * ([0.3, 0.36, 0.52][at] as number) + levels[at] * glow * ([1.75, 1.05, 0.3][at] as number),
		);
		const edge = Math.min((across / 2 - Math.abs(x + 0.5)) / 9, (y + floor + 1) / 5, (down - y - floor + 0.5) / 3, 1);
		// Among 256 colours a glow breaks into blotches.
		return mixed(theme.paper, depth > 256 ? lit : greyOf(lit), Math.max(0, edge));
	};
	return {width, height, colourAt};
}

/** A picture on the bare wall, for where there is no room for the scene under it. */
export function onWall(picture: Picture, {width, height}: Size, {theme, hasShades}: Look): Picture {
	if (!hasShades) return picture;
	const [left, top] = [(width - picture.width) >> 1, height - picture.height];
	const colourAt = (x: number, y: number): Colour => {
		const glow = Math.max(0, 1 - Math.hypot((2 * x) / width - 1, y / height - 1) / 1.15);
		const stone = mixed(masonry(x + widest, y - 2 * height, 0, 0), 0x7a3c14, 0.3);
		return picture.colourAt(x - left, y - top) ?? mixed(theme.paper, stone, 0.8 * Math.sqrt(glow));
	};
	return {width, height, colourAt};
}
