import type {Colour} from '../../terminal/colours.js';
import {attributesOf, type Pen, type Rectangle, styleOf, underline} from '../../terminal/surface.js';
import {litStyle} from '../look.js';
import {textColumn, textRow} from './grid-frame.js';
import type {Brush, TileLook} from './tile-looks.js';
import {ringStyle} from './tile-shapes.js';

const widestMark = 5;
const blanks = Array.from({length: 12}, (_, width) => ' '.repeat(width));

/** A tile's text between its brackets, all within the tile: where one bracket must go, it is the closing one. */
function bracketed({text, brackets = ''}: TileLook, width: number): string {
	const [opening = '', closing = ''] = brackets;
	if (text.length >= width) return text;
	if (text.length + 1 === width) return opening === ' ' ? text + closing : opening + text;
	const padding = text.length + 4 <= Math.min(width, widestMark) ? ' ' : '';
	return opening + padding + text + padding + (closing || ' ');
}

export function cursorOn(
	{text, brackets: own = ''}: TileLook,
	{look, setting, cellWidth}: Brush,
	paper: Colour,
	hasRing: boolean,
): TileLook {
	const style = hasRing ? ringStyle(look, paper) : litStyle(look, 'bright');
	const brackets =
		setting === 'dungeon' ? `@${own.endsWith(':') ? ':' : ''}` : cellWidth > 2 || look.ascii ? '[]' : '❯';
	// The hero stands in the middle of an empty tile, and beside the text of any other.
	return setting === 'dungeon' && text.trim() === ''
		? {text: '@', style, brackets: '  ', around: paper}
		: {text, style, brackets, around: paper};
}

export function paintGround(pen: Pen, {x, y, width, height}: Rectangle, {style, around}: TileLook): void {
	const fill = around === undefined ? style ^ attributesOf(style) : styleOf(0, around);
	for (let line = 0; line < height; line++) pen(x, y + line, blanks[width] as string, fill);
}

export function paintSign(pen: Pen, {x, y, width, height}: Rectangle, tile: TileLook): void {
	const text = tile.brackets ? bracketed(tile, width) : tile.text;
	// Four digits leave no gap before them, so a line shows where they begin.
	const style = tile.text.length > 3 && tile.text.length >= width ? tile.style | underline : tile.style;
	if (text !== ' ') pen(x + textColumn(width, text.length), y + textRow(height), text, style);
}
