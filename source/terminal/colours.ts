/** An index into the 256 colours of xterm. From 16 up they are the same in every terminal, so contrast is known. */
export type Colour = number;
export type ColourDepth = 0 | 16 | 256;
type Rgb = readonly [number, number, number];

const cubeLevels = [0, 95, 135, 175, 215, 255];

export function rgbOf(colour: Colour): Rgb {
	if (colour >= 232) {
		const grey = 8 + 10 * (colour - 232);
		return [grey, grey, grey];
	}
	const level = (divisor: number): number => cubeLevels[Math.floor((colour - 16) / divisor) % 6] ?? 0;
	return [level(36), level(6), level(1)];
}

function luminance(colour: Colour): number {
	const [red = 0, green = 0, blue = 0] = rgbOf(colour).map(level => {
		const share = level / 255;
		return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
	});
	return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of WCAG 2, from 1 to 21. */
export function contrast(one: Colour, other: Colour): number {
	const [a, b] = [luminance(one), luminance(other)];
	return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

const black = 0;
const blue = 4;
const white = 7;
const bright = 8;

/** One of the eight basic hues, whose bits are red, green and blue; none for a grey. */
function hueOf(colour: Colour): number | undefined {
	const levels = rgbOf(colour);
	const [low, high] = [Math.min(...levels), Math.max(...levels)];
	if (high - low < 30) return undefined;
	return levels.reduce((hue, level, channel) => hue | (level > low + 0.6 * (high - low) ? 1 << channel : 0), 0);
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
