import type {Size} from '../board/grid.js';
import type {Tone} from '../state/words.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import type {Look} from './look.js';

const pixels = [
	'#   # # #  # ### ##  ### #   #   # ###',
	'## ## # ## # #   # # #   #   #   # #  ',
	'# # # # # ## ##  # # ##  #   #   # ## ',
	'#   # # #  # #   # # #   #    # #  #  ',
	'#   # # #  # ### ##  ### ###   #   ###',
];
const pixelWidth = 38;
const rainbow: readonly Tone[] = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta'];

/** The size of one pixel of the letters, in characters. Half a row needs half blocks. */
export type LogoScale = Size;

export function logoSize({width, height}: LogoScale): Size {
	return {width: pixelWidth * width, height: Math.ceil(pixels.length * height)};
}

/** The largest scale that fits, if any does. */
export function logoScaleFor(room: Size, {ascii}: Look): LogoScale | undefined {
	const scales = [
		{width: 4, height: 2},
		{width: 2, height: 1},
		{width: 1, height: ascii ? 1 : 0.5},
	];
	return scales.find(scale => logoSize(scale).width <= room.width && logoSize(scale).height <= room.height);
}

/** Block letters under a slanting rainbow, which `phase` moves along. */
export function paintLogo(pen: Pen, scale: LogoScale, {theme}: Look, phase: number): void {
	const {width, height} = logoSize(scale);
	const isSet = (x: number, y: number): number =>
		Number(pixels[Math.floor(y / scale.height)]?.[Math.floor(x / scale.width)] === '#');
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			const glyph = ' ▀▄█'.charAt(isSet(x, y) + 2 * isSet(x, y + 0.5));
			const band = Math.floor((x / scale.width + y / scale.height / 2 - phase) / 7);
			const tone = rainbow.at(band % rainbow.length) ?? 'white';
			if (glyph !== ' ') pen(x, y, glyph, styleOf(theme.tones[tone]));
		}
	}
}
