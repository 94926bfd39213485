import stringWidth from 'string-width';
import type {Piece, Strip} from '../app/views/pages/page.js';
import {type Colour, colourOfHex, mixed} from '../terminal/colours.js';
import {attributesOf, bold, inkOf, type Pen, paperOf, styleOf} from '../terminal/surface.js';
import {legibleStyle} from './board/ground.js';
import type {Look} from './look.js';
import {surfaceOf} from './page-drawings.js';

function paperUnder({ground}: Piece, {theme, depth}: Look): Colour {
	if (ground === undefined || ground === 'edge' || depth <= 16) return theme.paper;
	return ground === 'body' ? theme.panel : mixed(theme.panel, theme.patches.plain[1], 0.6);
}

/** A seed may be in any script. A wide character takes two cells, and one that no cell can hold is a question mark. */
function inCells(text: string): string {
	return text
		.normalize()
		.replace(/[^ -\u02ff\u2010-\u25cf♥♡❯]/gu, sign =>
			sign.length > 1 ? '?' : `${sign}\0`.slice(0, stringWidth(sign)),
		);
}

function paintPiece(pen: Pen, x: number, y: number, piece: Piece, look: Look): number {
	const {theme, hasShades, depth} = look;
	const {tone = 'white', ink, strong, ground, inlay} = piece;
	const text = inCells(piece.text);
	const paper = paperUnder(piece, look);
	if (inlay) {
		const {width, glyphs, styles} = surfaceOf(inlay.drawing, look, paper);
		// What a drawing leaves to the screen's paper takes the card's.
		const onCard = (colour: Colour): Colour => (colour === theme.paper ? paper : colour);
		for (let column = 0, at = inlay.row * width; column < width; column++, at++) {
			const style = styles[at] ?? 0;
			const own = styleOf(onCard(inkOf(style)), onCard(paperOf(style) || paper), attributesOf(style));
			pen(x + column, y, String.fromCharCode(glyphs[at] ?? 0), own);
		}
	} else if (ground === 'edge') {
		if (hasShades) pen(x, y, '▀'.repeat(text.length), styleOf(theme.panel));
	} else if (ground === 'rule' && depth <= 16) pen(x, y, '─'.repeat(text.length), styleOf(theme.tones.grey));
	else {
		const colour = ink === undefined ? theme.tones[tone] : colourOfHex(ink);
		pen(x, y, text, legibleStyle(theme, colour, paper, strong ? bold : 0));
	}
	return text.length;
}

export function paintStrip(pen: Pen, [left, y]: readonly [number, number], strip: Strip, look: Look): void {
	let x = left;
	for (const piece of strip) if (piece.text !== '') x += paintPiece(pen, x, y, piece, look);
}
