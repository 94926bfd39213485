import {type Line, paragraphs, plainText, type Span} from '../app/words.js';
import type {Colour} from '../terminal/colours.js';
import {bold, type Pen} from '../terminal/surface.js';
import {wrapped} from '../text/wrap.js';
import {legibleStyle} from './board/ground.js';
import type {Theme} from './themes/theme.js';

/** Writes a line on a patch of colour, in tones that are made legible there. */
export function paintLine(pen: Pen, theme: Theme, [x, y]: readonly [number, number], line: Line, paper: Colour): void {
	let column = x;
	for (const {text, tone = 'white', strong} of line) {
		pen(column, y, text, legibleStyle(theme, theme.tones[tone], paper, strong ? bold : 0));
		column += text.length;
	}
}

/** Lines one under another, each in the middle of a width. */
export function paintCentred(pen: Pen, theme: Theme, lines: readonly Line[], width: number, paper = theme.paper): void {
	for (const [y, line] of lines.entries())
		paintLine(pen, theme, [Math.max(0, width - lengthOf(line)) >> 1, y], clipped(line, width), paper);
}

export function lengthOf(line: Line): number {
	return line.reduce((sum, {text}) => sum + text.length, 0);
}

/** As much of a line as fits a width. */
export function clipped(line: Line, width: number): Line {
	let left = width;
	return line.flatMap(span => {
		const text = span.text.slice(0, Math.max(0, left));
		left -= text.length;
		return text === '' ? [] : [{...span, text}];
	});
}

/** A line broken between words, with its tones kept. */
export function broken(line: Line, width: number): Line[] {
	const letters = line.flatMap(span => [...span.text].map(text => ({...span, text})));
	return wrapped(plainText(line), width).map(part => letters.splice(0, part.length + 1).slice(0, part.length));
}

/** The first so many lines. If there were more, the last ends on a whole word and this sign. */
export function cutShort(lines: readonly Line[], rows: number, width: number, sign = '…'): Line[] {
	if (lines.length <= rows || rows < 1) return lines.slice(0, Math.max(0, rows));
	const last = lines[rows - 1] as Line;
	const text = plainText(last);
	const room = width - sign.length;
	const end = text.length <= room ? text.length : text.includes(' ') ? Math.max(0, text.lastIndexOf(' ', room)) : room;
	return [...lines.slice(0, rows - 1), [...clipped(last, end), {text: sign, tone: 'yellow'}]];
}

/** Broken into as few lines as ever, but of like lengths, which suits centred text. */
export function evenParagraphs(spans: readonly Span[], width: number): Line[] {
	return spans.flatMap(span => {
		const rows = paragraphs([span], width).length;
		const longestWord = Math.max(...span.text.split(' ').map(word => word.length));
		let least = Math.min(width, Math.max(longestWord, Math.floor(span.text.length / Math.max(1, rows)), 1));
		while (paragraphs([span], least).length > rows) least++;
		return paragraphs([span], least);
	});
}
