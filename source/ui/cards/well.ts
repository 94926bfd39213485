import type {EntryCard} from '../../app/app-state.js';
import type {Tone} from '../../app/words.js';
import type {Point, Size} from '../../board/grid.js';
import {type Colour, colourOfHex, luminance, mixed} from '../../terminal/colours.js';
import {grainAt} from '../board/light.js';
import type {Look} from '../look.js';
import {fittedPicture} from '../pictures/gallery.js';
import type {Picture} from '../pictures/picture.js';
import {defaultTheme} from '../themes/default.js';

type Ground = (x: number, y: number) => Colour | undefined;

/** Fine shades would be blotches among 256 colours, and are only a distraction in high contrast. */
export function hasFineShades({hasBlocks, depth, theme}: Look): boolean {
	return hasBlocks && depth > 256 && theme.leastContrast <= 4.5;
}

/** The paints are made for the dark, so in a pale theme a picture has a ground of night. */
export function nightIn({theme, hasBlocks}: Look): Colour | undefined {
	return hasBlocks && luminance(theme.paper) > 0.5 ? defaultTheme.panel : undefined;
}

export function lightOf(tone: Tone, look: Look): Colour {
	return (nightIn(look) ? defaultTheme : look.theme).tones[tone];
}

export function pictureOn({picture, icon}: EntryCard, room: Size): Picture | undefined {
	return fittedPicture(picture, room) ?? fittedPicture(icon, room, 1);
}

/** A picture in the middle of a larger one, to the pixel. */
export function mounted(picture: Picture | undefined, {width, height}: Size, ground: Ground, fade = 0): Picture {
	const [left, top]: Point = picture ? [(width - picture.width) >> 1, height - picture.height] : [0, 0];
	const colourAt: Ground = (x, y) => {
		const [paint, behind] = [picture?.colourAt(x - left, y - top), ground(x, y)];
		return paint !== undefined && behind !== undefined ? mixed(paint, behind, fade) : (paint ?? behind);
	};
	return {width, height, colourAt};
}

/** How light a wall of small bricks is at a pixel, from 0 to 1. */
function brickAt(x: number, y: number): number {
	const course = Math.floor(y / 3);
	const along = x + 3 * (course & 1);
	return y % 3 === 2 || along % 6 === 0 ? 0.4 : 0.75 + 0.25 * Math.round(grainAt(Math.floor(along / 6), course));
}

/** An archway in a biome's wall, with its floor and its light. */
function archway({palette}: NonNullable<EntryCard['biome']>, {width, height}: Size, span: number): Ground {
	const colourOf = (name: keyof typeof palette): Colour => colourOfHex(palette[name]);
	const dark = colourOf('ground');
	const half = Math.min(span / 2 + 3, Math.max(span / 2 + 1, width / 2 - 3));
	// With no room for an arch, the picture stands before the wall.
	if (width - span < 8) return (x, y) => mixed(dark, colourOf('wall'), 0.42 * brickAt(x, y));
	return (x, y) => {
		const across = Math.abs(x + 0.5 - width / 2);
		const beyond = Math.hypot(across, Math.max(0, half * 0.55 - y) * 1.1) - half;
		if (beyond > 1) return mixed(dark, colourOf('wall'), brickAt(x, y) * Math.max(0.4, 0.85 - (across >> 1) / 22));
		if (beyond > 0) return mixed(colourOf('wall'), colourOf('accent'), 0.3);
		const isFloor = height > 5 && y >= 2 * height - 2;
		return isFloor ? mixed(dark, colourOf('hidden'), 0.7) : mixed(dark, colourOf('accent'), (0.08 * (y + 1)) / height);
	};
}

export function groundOf(
	{biome, glow = 'yellow', obstacle}: EntryCard,
	size: Size,
	span: number,
	look: Look,
	paper: Colour,
): Ground {
	if (!look.hasBlocks) return () => undefined;
	if (biome && look.depth > 16) return archway(biome, size, span);
	if (obstacle !== undefined || !hasFineShades(look)) return () => paper;
	const reach = Math.max(size.height * 1.5, size.width * 0.45);
	return (x, y) => {
		const distance = Math.hypot(x + 0.5 - size.width / 2, y + 0.5 - size.height) / reach;
		return mixed(paper, lightOf(glow, look), Math.round(7 * Math.max(0, 1 - distance)) * 0.04);
	};
}

/** The part of a card that holds its picture, which is no larger than `art`. */
export function wellOf(card: EntryCard, size: Size, art: Size, look: Look, paper: Colour): Picture {
	const picture = pictureOn(card, art);
	const fade = card.obstacle !== undefined && look.depth > 16 ? 0.45 : 0;
	return mounted(picture, size, groundOf(card, size, picture?.width ?? 0, look, paper), fade);
}
