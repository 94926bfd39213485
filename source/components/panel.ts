import type {Size} from '../board/grid.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import type {Look} from './look.js';

/** Something that stands in a panel, and paints from its own corner. */
export type Block = {readonly height: number; readonly paint: (pen: Pen) => void};

/** Where a shade of the paper cannot set a panel apart, a line does. */
export function paintPanel(pen: Pen, {width, height}: Size, {theme, hasBlocks, depth}: Look, edge = 0): void {
	const blank = ' '.repeat(width);
	for (let row = 0; row < height; row++) {
		pen(0, row, blank, styleOf(0, theme.panel));
		if (!hasBlocks || depth === 16) pen(edge, row, '│', styleOf(theme.tones.grey, theme.panel));
	}
}

/** The rows of blocks that stand one below another, with a row between. */
export function heightOf(blocks: readonly Pick<Block, 'height'>[]): number {
	return blocks.reduce((sum, {height}) => sum + height + 1, -1);
}

/** Each in turn that there is still room for. */
export function fitting<Each extends Block>(blocks: readonly Each[], rows: number): Each[] {
	return blocks.reduce<Each[]>((kept, block) => (heightOf([...kept, block]) <= rows ? [...kept, block] : kept), []);
}

export function paintBlocks(pen: Pen, blocks: readonly Block[]): void {
	for (const [index, {paint}] of blocks.entries()) {
		const top = heightOf(blocks.slice(0, index)) + 1;
		paint((x, y, text, style) => pen(x, top + y, text, style));
	}
}
