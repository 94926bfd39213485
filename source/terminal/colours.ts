/** 0xRRGGBB. In a style 0 stands for the screen's own colour, so black is written as `black`. */
export type Colour = number;
export type Rgb = readonly [number, number, number];

export const trueColour = 16_777_216;
export type ColourDepth = 0 | 16 | 256 | typeof trueColour;

export const black: Colour = 0x000001;
export const white: Colour = 0xffffff;

export function rgbOf(colour: Colour): Rgb {
	return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function byte(level: number): number {
	return level >= 255 ? 255 : level > 0 ? Math.round(level) : 0;
}

/** Works out a colour a channel at a time. */
export function colourBy(level: (channel: 0 | 1 | 2) => number): Colour {
	return (byte(level(0)) << 16) | (byte(level(1)) << 8) | byte(level(2)) || black;
}

function mixedByte(from: number, to: number, share: number): number {
	return byte(from + (to - from) * share);
}

/** Not by `colourBy`, as every lit tile and pixel is mixed. */
export function mixed(from: Colour, to: Colour, share: number): Colour {
	return (
		(mixedByte(from >> 16, to >> 16, share) << 16) |
			(mixedByte((from >> 8) & 255, (to >> 8) & 255, share) << 8) |
			mixedByte(from & 255, to & 255, share) || black
	);
}

/** A table, as every pixel of a picture asks for it. */
const linearLevels = Float64Array.from({length: 256}, (_, level) =>
	level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

function linear(level: number): number {
	return linearLevels[level] as number;
}

export function luminance(colour: Colour): number {
	return 0.2126 * linear(colour >> 16) + 0.7152 * linear((colour >> 8) & 255) + 0.0722 * linear(colour & 255);
}

/** The contrast ratio of WCAG 2, from 1 to 21. */
export function contrast(one: Colour, other: Colour): number {
	const [a, b] = [luminance(one), luminance(other)];
	return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

/** The ink, moved towards white or black until it has this contrast with the paper, as `shown` by the terminal. */
export function legible(ink: Colour, paper: Colour, least: number, shown = (colour: Colour): Colour => colour): Colour {
	if (contrast(shown(ink), paper) >= least) return shown(ink);
	const end = contrast(white, paper) > contrast(black, paper) ? white : black;
	for (let share = 0.1; share < 0.95; share += 0.1) {
		const tried = shown(mixed(ink, end, share));
		if (contrast(tried, paper) >= least) return tried;
	}
	return end;
}

/** The grey of the same luminance. */
export function greyOf(colour: Colour): Colour {
	const level = 269 * luminance(colour) ** (1 / 2.4) - 14;
	return colourBy(() => level);
}

/** From "#rrggbb". */
export function colourOfHex(text: string): Colour {
	return Number.parseInt(text.slice(1), 16) || black;
}
