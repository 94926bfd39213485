import {eastAsianWidth} from 'get-east-asian-width';
import {escapeKey} from './input-decoder.js';
import {attributesOf, bold, inkOf, inverse, paperOf, type Style, type Surface, styleOf, underline} from './surface.js';

const switchesOn: Readonly<Record<number, number>> = {1: bold, 4: underline, 7: inverse};
const switchesOff: Readonly<Record<number, number>> = {22: bold, 24: underline, 27: inverse};
const firstWideCharacter = 0x1100;

function restyled(style: Style, parameters: string): Style {
	const [code = 0, , red = 0, green = 0, blue = 0] = parameters.split(';').map(Number);
	const colour = (red << 16) | (green << 8) | blue;
	if (code === 0) return 0;
	if (code === 38 || code === 39) return styleOf(colour, paperOf(style), attributesOf(style));
	if (code === 48 || code === 49) return styleOf(inkOf(style), colour, attributesOf(style));
	return (style | (switchesOn[code] ?? 0)) & ~(switchesOff[code] ?? 0);
}

/** Reads a frame of Ink's into a blank surface. Only colours and printable text come through, whatever it holds. */
export function readInkFrame(frame: string, {width, height, glyphs, styles}: Surface): void {
	for (const [y, line] of frame.split('\n', height).entries()) {
		let style = 0;
		let x = 0;
		for (const [index, piece] of line.split(escapeKey).entries()) {
			const change = index > 0 ? /^\[([\d;]*)m/.exec(piece) : null;
			if (change) style = restyled(style, change[1] ?? '');
			for (const character of piece.slice(change?.[0].length)) {
				const glyph = character.codePointAt(0) ?? 0;
				const span = glyph < firstWideCharacter ? 1 : eastAsianWidth(glyph);
				if (glyph < 0x20 || (glyph >= 0x7f && glyph < 0xa0) || x + span > width) continue;
				const at = y * width + x;
				glyphs[at] = glyph;
				styles[at] = style;
				if (span === 2) glyphs[at + 1] = 0;
				if (span === 2) styles[at + 1] = style;
				x += span;
			}
		}
	}
}
