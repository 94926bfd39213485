import {type Colour, colourBy, contrast, legible, luminance, rgbOf} from './colours.js';

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** One of xterm's 256. From 16 up they are the same in every terminal, so their contrast is known. */
export function colourOfIndex(index: number): Colour {
	if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
	return colourBy(channel => cubeLevels[Math.floor((index - 16) / 6 ** (2 - channel)) % 6] ?? 0);
}

/** Lightness, and how far it is from a grey, and in which direction. */
type Polar = {readonly light: number; readonly chroma: number; readonly hue: number};

function polar(colour: Colour): Polar {
	const red = colour >> 16;
	const green = (colour >> 8) & 255;
	const blue = colour & 255;
	const x = red - (green + blue) / 2;
	const y = 0.87 * (green - blue);
	return {light: 0.3 * red + 0.59 * green + 0.11 * blue, chroma: Math.hypot(x, y), hue: Math.atan2(y, x)};
}

/** By index, as they are needed. */
const cubePolars: Polar[] = [];

/** The least chroma that is shown as a colour: the cube's steps are coarser where it is dark. */
const faintestTint = {dark: 54, light: 36};
/** From the index of a cell of the cube to those of its corners. */
const corners = [0, 36, 6, 42, 1, 37, 7, 43];

/**
 * The cube has no dark or faint shades, so those are better shown as greys than as loud colours. For the rest the hue
 * matters most: a red that turned orange, or a green grey, would change its meaning.
 */
export function nearestIndex(colour: Colour): number {
	const {light, chroma, hue} = polar(colour);
	if (chroma < faintestTint[light < 130 ? 'dark' : 'light'])
		return light < 4 ? 16 : light > 246 ? 231 : 232 + Math.max(0, Math.min(23, Math.round((light - 8) / 10)));
	const stepBelow = (level: number): number =>
		Math.min(
			4,
			cubeLevels.findLastIndex(step => step <= level),
		);
	const cell = 16 + rgbOf(colour).reduce((index, level) => index * 6 + stepBelow(level), 0);
	const errors = corners.map(corner => {
		cubePolars[cell + corner] ??= polar(colourOfIndex(cell + corner));
		const other = cubePolars[cell + corner] as Polar;
		const turn = other.chroma === 0 ? 1 : 2 * Math.sin((hue - other.hue) / 2);
		return (light - other.light) ** 2 + 0.6 * (chroma - other.chroma) ** 2 + 4 * (chroma * turn) ** 2;
	});
	return cell + (corners[errors.indexOf(Math.min(...errors))] as number);
}

/** The nearest of the 256 that is as legible on its paper as the true colour was, by the two marks of WCAG. */
export function indexedInk(ink: Colour, paper: Colour): number {
	const least = [7, 4.5].find(mark => contrast(ink, paper) >= mark) ?? 1;
	const shown = (colour: Colour): Colour => colourOfIndex(nearestIndex(colour));
	return nearestIndex(legible(ink, shown(paper), least, shown));
}

const black = 0;
const white = 7;
const bright = 8;

/** One of the eight basic hues, whose bits are red, green and blue; none for a grey. */
function hueOf(colour: Colour): number | undefined {
	const levels = rgbOf(colour);
	const [low, high] = [Math.min(...levels), Math.max(...levels)];
	if (high - low < 45) return undefined;
	return levels.reduce((hue, level, channel) => hue | (level > low + 0.55 * (high - low) ? 1 << channel : 0), 0);
}

/** The nearest of the 16 basic colours for a block of colour. */
export function basicPaper(paper: Colour): number {
	const light = luminance(paper);
	return hueOf(paper) ?? (light < 0.03 ? black : light < 0.25 ? black + bright : light < 0.75 ? white : white + bright);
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

const blue = 4;
const cyan = 6;

/**
 * Ink and paper for the Linux console, which has no bright papers. Its black is the floor's, and its white the palest
 * things', such as the cursor. So the two greys between them, of tiles that are not dug, become blue and cyan.
 */
export function consoleColours(ink: Colour, paper: Colour): [ink: number, paper: number] {
	const [fore, back] = [basicInk(ink, paper), basicPaper(paper)];
	if (luminance(paper) >= 0.75) return [fore, white];
	return [fore, back === black + bright ? blue : back === white ? cyan : back];
}
