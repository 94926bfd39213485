import type {Light, Place} from '../../app/views/play/play-view.js';
import type {Size} from '../../board/grid.js';
import {
	black,
	type Colour,
	colourBy,
	colourOfHex,
	contrast,
	greyOf,
	luminance,
	mixed,
	type Rgb,
	rgbOf,
	white,
} from '../../terminal/colours.js';
import type {Look} from '../look.js';
import type {Theme} from '../themes/theme.js';
import type {Ground, Stone} from './ground.js';

const plainStone: Place = {
	palette: {ground: '#0f0d11', wall: '#8a7f72', floor: '#24201f', hidden: '#62605c', accent: '#f5c451'},
	glyphs: {wall: '#', floor: '.'},
};

/** What each channel is multiplied by, beside the torch and far from it. */
const warm: Rgb = [1.48, 1.24, 0.9];
const cold: Rgb = [0.66, 0.73, 0.84];
const ember = 0x6b3a14;
/** Few enough that the styles of a long run stay few. */
const glowSteps = 24;
/** A hidden tile must never be taken for an open one. */
const leastRelief = 2.1;

/** From 0 to 1. A torch that has burnt down is both fainter and shorter of reach. */
export function glowAt({source, strength}: Light, x: number, y: number): number {
	const power = Math.max(0, Math.min(1, strength));
	const distance = Math.hypot(x - source[0], y - source[1]) / (1.4 + 2.1 * power);
	return Math.round((glowSteps * (0.22 + 0.78 * power)) / (1 + distance ** 2)) / glowSteps;
}

/** The same at every call for one spot, from 0 to 1. */
export function grainAt(x: number, y: number): number {
	const hash = Math.imul(Math.imul(x + 7, 0x9e3779b1) ^ Math.imul(y + 3, 0x85ebca6b), 0xc2b2ae35);
	return (Math.imul(hash ^ (hash >>> 15), 0x27d4eb2f) >>> 24) / 255;
}

/** One spot of a place. `shade` makes it a little lighter or darker than its neighbours. */
export function litGround(theme: Theme, {palette}: Place = plainStone, glow = 0.5, shade = 1): Ground {
	const {tint, depth} = theme.lighting;
	const isDark = luminance(theme.paper) < 0.5;
	const lit = (colour: Colour, by: number): Colour => {
		const levels = rgbOf(colour);
		return colourBy(at => levels[at] * by * (1 + (cold[at] + (warm[at] - cold[at]) * glow - 1) * depth));
	};
	const stone = mixed(theme.patches.wall[1], colourOfHex(palette.wall), Math.max(tint, 0.6));
	const floor = mixed(theme.open[0], colourOfHex(isDark ? palette.floor : palette.accent), isDark ? tint : 0.12);
	const open = isDark
		? mixed(lit(floor, 0.85 * shade), ember, 0.2 * depth * glow ** 2)
		: lit(floor, 0.97 + (shade - 1) / 3 + 0.06 * (1 - glow));
	let hidden = lit(
		mixed(theme.hidden[0], colourOfHex(isDark ? palette.hidden : palette.wall), 0.68 * tint),
		isDark ? shade : (shade + 1) / 2,
	);
	while (contrast(hidden, open) < (isDark ? leastRelief : 1.7)) hidden = mixed(hidden, isDark ? white : black, 0.04);
	// Beyond this not even white could be read on it.
	while (isDark && contrast(hidden, white) < theme.leastContrast + 0.5) hidden = mixed(hidden, black, 0.03);
	const mortar = isDark ? lit(stone, 0.6 + 0.45 * glow) : mixed(lit(stone, 1), black, 0.25);
	const wall = isDark
		? mixed(mixed(theme.paper, mortar, 0.24), ember, 0.3 * depth * glow)
		: mixed(theme.paper, mortar, 0.5);
	return {hidden, open, wall, mortar: [mortar, mixed(wall, mortar, 0.55)]};
}

/** Grey stone between walls that keep the place's own colour, in full so that it survives a small palette. */
function greyed({hidden, open, wall, mortar}: Ground, {paper}: Theme, {palette}: Place): Ground {
	const own = mixed(colourOfHex(palette.wall), colourOfHex(palette.accent), 0.25);
	const ink = luminance(paper) < 0.5 ? own : mixed(own, black, 0.4);
	return {hidden: greyOf(hidden), open: greyOf(open), wall: greyOf(wall), mortar: [ink, mixed(ink, mortar[0], 0.5)]};
}

/** A room's stone under its torch. Each spot is worked out once. */
export function litStone(
	{theme, depth}: Pick<Look, 'theme' | 'depth'>,
	board: Size,
	place: Place = plainStone,
	given?: Light,
): Stone {
	const light = given ?? {source: [(board.width - 1) / 2, (board.height - 1) / 2], strength: 1};
	const grounds = new Map<number, Ground>();
	const groundAt = (x: number, y: number): Ground => {
		const spot = (y + 1) * (board.width + 2) + x + 1;
		const known = grounds.get(spot);
		if (known) return known;
		// Three shades tell tiles apart without making a chequerboard, which is a rule of its own.
		const shade = 0.87 + 0.11 * ((x + 2 * y + 3) % 3) + Math.round(grainAt(x, y)) * 0.02;
		const lit = litGround(theme, place, glowAt(light, x, y), shade);
		// Among 256 colours a tint would come and go from tile to tile, and be taken for a mark.
		const ground = depth > 256 ? lit : greyed(lit, theme, place);
		grounds.set(spot, ground);
		return ground;
	};
	return {groundAt, glyphs: place.glyphs};
}
