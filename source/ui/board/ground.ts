import {rememberLast} from '../../app/remember-last.js';
import {type Colour, legible} from '../../terminal/colours.js';
import {type Style, styleOf} from '../../terminal/surface.js';
import type {Theme} from '../themes/theme.js';

/** The colours of one spot of a board, as the light falls there. */
export type Ground = {
	readonly hidden: Colour;
	readonly open: Colour;
	readonly wall: Colour;
	/** The glyphs of a wall, in a strong shade and a faint one. */
	readonly mortar: readonly [Colour, Colour];
};

/** What a board is laid on. Points are the board's own, so walls lie at -1 and just past the last tile. */
export type Stone = {
	readonly groundAt: (x: number, y: number) => Ground;
	/** Repeated along its walls, and strewn on its bare floor. */
	readonly glyphs: {readonly wall: string; readonly floor: string};
};

/** The theme's own two shades, unlit. */
export const chequerOf = rememberLast((theme: Theme): Stone => {
	const [wall, mortar] = [theme.panel, theme.tones.grey];
	const shades = ([0, 1] as const).map(
		(shade): Ground => ({hidden: theme.hidden[shade], open: theme.open[shade], wall, mortar: [mortar, mortar]}),
	);
	return {groundAt: (x, y) => shades[(x + y) & 1] as Ground, glyphs: {wall: '#', floor: ''}};
});

const repaired = new Map<number, Map<Style, Style>>();

/** A style whose ink is mended, if need be, to have the theme's contrast on a paper that light has tinted. */
export function legibleStyle({leastContrast}: Theme, ink: Colour, paper: Colour, attributes = 0): Style {
	const known = repaired.get(leastContrast) ?? new Map<Style, Style>();
	const wanted = styleOf(ink, paper);
	if (!known.has(wanted)) {
		// On a middling paper no ink will do, and the paper must give way too.
		const mended = legible(ink, paper, leastContrast);
		repaired.set(leastContrast, known.set(wanted, styleOf(mended, legible(paper, mended, leastContrast))));
	}
	return (known.get(wanted) as Style) | attributes;
}
