import {type Colour, colourBy, contrast, legible, luminance, rgbOf} from './colours.js';

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** One of xterm's 256. From 16 up they are the same in every terminal, so their contrast is known. */
export function colourOfIndex(index: number): Colour {
	if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
	return colourBy(channel => cubeLevels[Math.floor((index - 16) / 6 ** (2 - channel)) % 6] ?? 0);
}

/** The cube has no dark shades, so a faint tint is better shown as a grey than as a loud colour. */
export function nearestIndex(colour: Colour): number {
	const levels = rgbOf(colour);
	const inCube = levels.reduce(
		(index, level) => index * 6 + (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40))),
		0,
	);
	const [cube, lightness] = [16 + inCube, 0.3 * levels[0] + 0.59 * levels[1] + 0.11 * levels[2]];
	const grey = 232 + Math.max(0, Math.min(23, Math.round((lightness - 8) / 10)));
	const error = (index: number): number =>
		rgbOf(colourOfIndex(index)).reduce((sum, level, channel) => sum + (level - (levels[channel] ?? 0)) ** 2, 0);
	return 1.5 * error(cube) < error(grey) ? cube : grey;
}

/** The nearest of the 256 that is as legible on its paper as the true colour was, by the two marks of WCAG. */
export function indexedInk(ink: Colour, paper: Colour): number {
	const least = [7, 4.5].find(mark => contrast(ink, paper) >= mark) ?? 1;
	const shown = (colour: Colour): Colour => colourOfIndex(nearestIndex(colour));
	return nearestIndex(legible(ink, shown(paper), least, shown));
}

const black = 0;
const blue = 4;
const white = 7;
const bright = 8;

/** One of the eight basic hues, whose bits are red, green and blue; none for a grey. */
function hueOf(colour: Colour): number | undefined {
	const levels = rgbOf(colour);
	const [low, high] = [Math.min(...levels), Math.max(...levels)];
	if (high - low < 45) return undefined;
	return levels.reduce((hue, level, channel) => hue | (level > low + 0.55 * (high - low) ? 1 << channel : 0), 0);
}

/** The nearest of the 16 basic colours for a block of colour. Middling greys turn blue, to stand out from both ends. */
export function basicPaper(paper: Colour): number {
	const light = luminance(paper);
	return hueOf(paper) ?? (light < 0.03 ? black : light < 0.25 ? blue : light < 0.75 ? white : white + bright);
}

/** A basic colour for text that stays legible on the basic colour of its paper. */
export function basicInk(ink: Colour, paper: Colour): number {
	const ground = basicPaper(paper);
	const hue = hueOf(ink);
	if (ground === black) return hue === undefined ? white + (luminance(ink) > 0.6 ? bright : 0) : hue + bright;
	if (ground === white + bright) return hue ?? black;
	const isDarkGround = !(ground & 2);
	return isDarkGround ? white + bright : black;
}
