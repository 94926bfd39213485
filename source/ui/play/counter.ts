import type {Size} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {type Pen, styleOf} from '../../terminal/surface.js';
import type {Look} from '../look.js';

/** The lit segments of each figure: top, middle and bottom, then upper left, upper right, lower left and lower right. */
const segments: Readonly<Record<string, string>> = {
	0: 'tbLRlr',
	1: 'Rr',
	2: 'tmbRl',
	3: 'tmbRr',
	4: 'mLRr',
	5: 'tmbLr',
	6: 'tmbLlr',
	7: 'tRr',
	8: 'tmbLRlr',
	9: 'tmbLRr',
	'-': 'm',
};

export const counterFigures = 3;

/** `figure` is in pixels, two to a row. */
export function counterSize(figure: Size, count = counterFigures): Size {
	return {width: count * (figure.width + 1) - 1, height: Math.ceil(figure.height / 2)};
}

function segmentsAt({width, height}: Size, x: number, y: number): string {
	const middle = height >> 1;
	if (x >= width || y >= height) return '';
	const across = y === 0 ? 't' : y === middle ? 'm' : y === height - 1 ? 'b' : '';
	const side = x === 0 ? 'Ll' : x === width - 1 ? 'Rr' : '';
	return across + (y <= middle ? side.charAt(0) : '') + (y >= middle ? side.charAt(1) : '');
}

type How = {
	readonly figure: Size;
	readonly count: number;
	readonly ink: Colour;
	readonly paper: Colour;
	readonly look: Look;
};

/** Figures of seven segments, as on every Minesweeper. Leading zeros are faint. */
export function paintCounter(pen: Pen, [left, top]: readonly [number, number], value: number, how: How): void {
	const {figure, count, ink, paper, look} = how;
	const text = String(value);
	const blanks = count - text.length;
	const faint = look.depth > 16 ? mixed(paper, ink, 0.14) : paper;
	const colourAt = (x: number, y: number): Colour => {
		const place = Math.floor(x / (figure.width + 1));
		const lit = segments[text[place - blanks] ?? '0'] ?? '';
		const isLit = [...segmentsAt(figure, x % (figure.width + 1), y)].some(segment => lit.includes(segment));
		return isLit ? (place < blanks ? faint : ink) : paper;
	};
	const {width, height} = counterSize(figure, count);
	for (let row = 0; row < height; row++) {
		for (let x = 0; x < width; x++) {
			const [upper, lower] = [colourAt(x, 2 * row), colourAt(x, 2 * row + 1)];
			if (upper !== paper || lower !== paper) pen(left + x, top + row, '▀', styleOf(upper, lower));
		}
	}
}
