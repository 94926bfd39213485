import type {Colour} from './colours.js';

/** Colours and attributes packed in a number. 0 is plain text in the screen's own colours. */
export type Style = number;

export type Rectangle = {readonly x: number; readonly y: number; readonly width: number; readonly height: number};

/** A grid of characters, row by row. The cell to the right of a wide character holds 0. */
export type Surface = {
	readonly width: number;
	readonly height: number;
	readonly glyphs: Uint32Array;
	readonly styles: Uint32Array;
};

/** Writes text, a unit to a cell, at a place in some rectangle, and drops what falls outside it. */
export type Pen = (x: number, y: number, text: string, style: Style) => void;

export const bold = 1;
export const inverse = 2;
export const underline = 4;
const attributeBits = 3;
const space = 32;

/** Two true colours do not fit in a cell's 32 bits, so each pair that is used gets a number. */
const pairs = new Map<Colour, Map<Colour, number>>([[0, new Map([[0, 0]])]]);
const inks: Colour[] = [0];
const papers: Colour[] = [0];

export function styleOf(ink: Colour = 0, paper: Colour = 0, attributes = 0): Style {
	let onPaper = pairs.get(paper);
	if (!onPaper) {
		onPaper = new Map();
		pairs.set(paper, onPaper);
	}
	let pair = onPaper.get(ink);
	if (pair === undefined) {
		pair = inks.push(ink) - 1;
		papers.push(paper);
		onPaper.set(ink, pair);
	}
	return (pair << attributeBits) | attributes;
}

export function inkOf(style: Style): Colour {
	return inks[style >> attributeBits] as Colour;
}

export function paperOf(style: Style): Colour {
	return papers[style >> attributeBits] as Colour;
}

export function attributesOf(style: Style): number {
	return style & (bold | inverse | underline);
}

export function blankSurface(width: number, height: number): Surface {
	return {width, height, glyphs: new Uint32Array(width * height).fill(space), styles: new Uint32Array(width * height)};
}

export function penFor(surface: Surface, box: Rectangle): Pen {
	const {glyphs, styles} = surface;
	const width = Math.min(box.width, surface.width - box.x);
	const height = Math.min(box.height, surface.height - box.y);
	const left = Math.max(0, -box.x);
	const top = Math.max(0, -box.y);
	return (x, y, text, style) => {
		if (y < top || y >= height) return;
		const start = (box.y + y) * surface.width + box.x + x;
		const end = Math.min(text.length, width - x);
		const first = Math.max(0, left - x);
		if (first >= end) return;
		// Half of a wide character cannot be shown.
		if (glyphs[start + first] === 0) glyphs[start + first - 1] = space;
		if (glyphs[start + end] === 0) glyphs[start + end] = space;
		for (let index = first; index < end; index++) {
			const glyph = text.codePointAt(index) as number;
			// The second half of a surrogate pair stands for the second cell of its character.
			glyphs[start + index] = glyph >> 10 === 0xdc00 >> 10 ? 0 : glyph;
			styles[start + index] = style;
		}
	};
}

/** Lays one surface on another, with its corner at a place. What falls outside is dropped. */
export function copyOnto(surface: Surface, part: Surface, {x, y}: Pick<Rectangle, 'x' | 'y'>): void {
	const [left, right] = [Math.max(0, -x), Math.min(part.width, surface.width - x)];
	for (let row = Math.max(0, -y); row < Math.min(part.height, surface.height - y) && left < right; row++) {
		const [from, to] = [row * part.width, (y + row) * surface.width + x + left];
		surface.glyphs.set(part.glyphs.subarray(from + left, from + right), to);
		surface.styles.set(part.styles.subarray(from + left, from + right), to);
	}
}

const scenery = /[^\w@$&*?!^+~%:<>()[\]{}']/u;

/** Writes one character at a time on the colour that is there, and never over anything that could be read. */
export function glazeFor(surface: Surface, box: Rectangle): Pen {
	const pen = penFor(surface, box);
	return (x, y, text, style) => {
		const at = (box.y + y) * surface.width + box.x + x;
		if (!scenery.test(String.fromCodePoint(surface.glyphs[at] ?? 0))) return;
		pen(x, y, text, styleOf(inkOf(style), paperOf(surface.styles[at] ?? 0), attributesOf(style)));
	};
}
