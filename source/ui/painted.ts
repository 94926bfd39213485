import type {Line} from '../app/words.js';
import type {Size} from '../board/grid.js';
import type {Colour} from '../terminal/colours.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import type {Look} from './look.js';
import {type Picture, paintPicture} from './pictures/picture.js';
import {shifted} from './strokes.js';
import {clipped, paintLine} from './writing.js';

/** Words, a picture or a board, at the size that it has been given. It paints from its own corner. */
export type Painted = Size & {readonly paint: (pen: Pen) => void};

export function pictured(picture: Picture, look: Look, paper: Colour): Painted {
	return {...picture, paint: pen => paintPicture(pen, picture, [0, 0], look, paper)};
}

/** Lines on a panel. */
export function written(lines: readonly Line[], width: number, {theme}: Look): Painted {
	const paint = (pen: Pen): void => {
		for (const [row, line] of lines.entries()) paintLine(pen, theme, [0, row], clipped(line, width), theme.panel);
	};
	return {width, height: lines.length, paint};
}

/** In the middle of a width, which it may overhang. */
export function centredIn(width: number, block: Painted): Painted {
	return {...block, width, paint: pen => block.paint(shifted(pen, (width - block.width) >> 1, 0))};
}

function lengthAlong(side: keyof Size, blocks: readonly Size[], gap: number): number {
	return blocks.reduce((sum, block) => sum + block[side] + gap, 0);
}

export function stacked(blocks: readonly Painted[], gap: number): Painted {
	const paint = (pen: Pen): void => {
		for (const [at, block] of blocks.entries())
			block.paint(shifted(pen, 0, lengthAlong('height', blocks.slice(0, at), gap)));
	};
	const width = Math.max(0, ...blocks.map(block => block.width));
	return {width, height: Math.max(0, lengthAlong('height', blocks, gap) - gap), paint};
}

/** Side by side. `sink` is the share of its spare rows that a shorter block has above it. */
export function abreast(blocks: readonly Painted[], gap: number, sink = 0): Painted {
	const height = Math.max(0, ...blocks.map(block => block.height));
	const paint = (pen: Pen): void => {
		for (const [at, block] of blocks.entries())
			block.paint(
				shifted(pen, lengthAlong('width', blocks.slice(0, at), gap), Math.floor((height - block.height) * sink)),
			);
	};
	return {width: lengthAlong('width', blocks, gap) - gap, height, paint};
}

/** Where a shade of the paper cannot set a panel apart, a line does. */
export function paintPanel(pen: Pen, {width, height}: Size, {theme, hasShades}: Look, edge = 0): void {
	const blank = ' '.repeat(width);
	for (let row = 0; row < height; row++) {
		pen(0, row, blank, styleOf(0, theme.panel));
		if (!hasShades) pen(edge, row, '│', styleOf(theme.tones.grey, theme.panel));
	}
}
