import type {Line} from '../app/words.js';
import type {Size} from '../board/grid.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import type {Look} from './look.js';
import {shifted} from './strokes.js';
import {clipped, paintLine} from './writing.js';

/** Something that stands in a panel, and paints from its own corner. */
export type PanelBlock = {readonly height: number; readonly paint: (pen: Pen) => void};

/** Where a shade of the paper cannot set a panel apart, a line does. */
export function paintPanel(pen: Pen, {width, height}: Size, {theme, hasBlocks, depth}: Look, edge = 0): void {
	const blank = ' '.repeat(width);
	for (let row = 0; row < height; row++) {
		pen(0, row, blank, styleOf(0, theme.panel));
		if (!hasBlocks || depth === 16) pen(edge, row, '│', styleOf(theme.tones.grey, theme.panel));
	}
}

/** The rows of blocks that stand one below another, with a row between. */
export function heightOf(blocks: readonly Pick<PanelBlock, 'height'>[]): number {
	return blocks.reduce((sum, {height}) => sum + height + 1, -1);
}

/** Each in turn that there is still room for. */
export function fitting<Each extends PanelBlock>(blocks: readonly Each[], rows: number): Each[] {
	const kept: Each[] = [];
	for (const block of blocks) if (heightOf([...kept, block]) <= rows) kept.push(block);
	return kept;
}

export function stacked(blocks: readonly PanelBlock[], gap: number): PanelBlock {
	const topOf = (index: number): number => blocks.slice(0, index).reduce((sum, {height}) => sum + height + gap, 0);
	const paint = (pen: Pen): void => {
		for (const [index, block] of blocks.entries()) block.paint(shifted(pen, 0, topOf(index)));
	};
	return {height: Math.max(0, topOf(blocks.length) - gap), paint};
}

export function written(lines: readonly Line[], width: number, {theme}: Look): PanelBlock {
	const paint = (pen: Pen): void => {
		for (const [row, line] of lines.entries()) paintLine(pen, theme, [0, row], clipped(line, width), theme.panel);
	};
	return {height: lines.length, paint};
}
