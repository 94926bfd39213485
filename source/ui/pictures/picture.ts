import {rememberEach} from '../../app/remember-last.js';
import {cellsOf, type Point, pointOf, type Size} from '../../board/grid.js';
import {black, type Colour, luminance, mixed} from '../../terminal/colours.js';
import {type Pen, styleOf} from '../../terminal/surface.js';
import {legibleStyle} from '../board/ground.js';
import type {Look} from '../look.js';
import {recorded, shifted} from '../strokes.js';

/** Pixels, two to a character. Nothing is drawn where one has no colour. */
export type Picture = Size & {
	readonly colourAt: (x: number, y: number) => Colour | undefined;
	/** Without colour it is all of one character. */
	readonly isSolid?: boolean;
	/** The row on which carved words begin, and the colour that they are carved in. */
	readonly carving?: {readonly row: number; readonly paper: Colour} | undefined;
};

/** Pale paints would be lost on a pale ground. */
export function shownOn(paper: Colour, colour: Colour): Colour {
	return luminance(paper) > 0.5 ? mixed(colour, black, 0.3 * luminance(colour)) : colour;
}

/** Without colour the darkest pixels are holes, which leaves eyes and outlines, and lighter ones are denser. */
function strokeOf(
	[upper, lower]: readonly (Colour | undefined)[],
	look: Look,
	paper: Colour,
	isSolid = false,
): [string, number] | undefined {
	if (upper === undefined && lower === undefined) return undefined;
	const shown = (colour: Colour | undefined): Colour => (colour === undefined ? paper : shownOn(paper, colour));
	if (look.hasBlocks) return ['▀', styleOf(shown(upper), shown(lower))];
	const [above = 0, below = 0] = [upper, lower].map(colour => (colour === undefined ? 0 : luminance(colour)));
	const filled = Number(above > 0.02) + 2 * Number(below > 0.02);
	const dense = (look.ascii ? ':+#@' : '░▒▓█').charAt(
		isSolid ? 3 - Number(look.ascii) : Math.min(3, Math.sqrt((above + below) / 2) * 4.4),
	);
	const style = legibleStyle(look.theme, (above > below ? upper : lower) ?? black, paper);
	return [(look.ascii ? ` ".${dense}` : ` ▀▄${dense}`).charAt(filled), style];
}

const strokesOf = rememberEach((picture: Picture, look: Look, paper: Colour) =>
	recorded(pen => {
		for (const at of cellsOf(picture)) {
			const [x, y] = pointOf(picture, at);
			const halves = [picture.colourAt(x, 2 * y), picture.colourAt(x, 2 * y + 1)];
			const stroke = strokeOf(halves, look, paper, picture.isSolid);
			if (stroke) pen(x, y, ...stroke);
		}
	}),
);

export function paintPicture(pen: Pen, picture: Picture, [left, top]: Point, look: Look, paper: Colour): void {
	strokesOf(picture, look, paper)(shifted(pen, left, top));
}

/** The same picture in grey stone, for one who has fallen. */
export function petrified(picture: Picture): Picture {
	const colourAt = (x: number, y: number): Colour | undefined => {
		const colour = picture.colourAt(x, y);
		return colour === undefined ? undefined : mixed(0x26232a, 0x8d8880, Math.sqrt(luminance(colour)));
	};
	return {...picture, colourAt};
}

/** Of pictures that stand side by side, a column apart. */
export function rowWidth(pictures: readonly Picture[]): number {
	return pictures.reduce((sum, {width}) => sum + width + 1, -1);
}
