import type {Size} from '../board/grid.js';
import {bold, inverse, type Pen, paperOf, styleOf} from '../terminal/surface.js';
import type {TileWindow} from '../views/play/board-view.js';
import type {TileView} from '../views/play/tile.js';
import {textColumn, textRow} from './grid-frame.js';
import {type GridMetrics, isHalfShifted} from './grid-metrics.js';
import type {Look} from './look.js';
import {patchStyle} from './themes/theme.js';
import {type Brush, type Shade, type Tile, tileLook, waveLook} from './tile-looks.js';

export const tileSizes: readonly Size[] = [
	{width: 2, height: 1},
	{width: 3, height: 1},
	{width: 5, height: 2},
	{width: 7, height: 3},
	{width: 9, height: 4},
	{width: 11, height: 5},
];

const widestMark = 5;
const cursorBrackets = {field: '[]', dungeon: '@'} as const;

type Mark = {readonly x: number; readonly y: number; readonly tile: Tile; readonly next: Tile | undefined};

/** Redraws a tile's text between brackets. */
function paintMarked(pen: Pen, metrics: GridMetrics, {x, y, tile: {text, style, brackets = ''}, next}: Mark): void {
	const start = textColumn(metrics, text.length);
	const span = Math.min(metrics.cell.width, widestMark);
	const from = textColumn(metrics, span);
	const [opening = ' ', closing = ''] = brackets;
	if (start === 0) pen(x, y, text, style);
	else if (start + text.length < metrics.cell.width)
		pen(x + from, y, (opening.padEnd(start - from) + text).padEnd(span - closing.length) + closing, style);
	else {
		pen(x, y, opening + text, style);
		// The closing bracket borrows the next cell's padding, in that cell's colours: a press there acts on that cell.
		if (!next || textColumn(metrics, next.text.length) > 0) pen(x + metrics.cell.width, y, closing, next?.style ?? 0);
	}
}

export function paintTiles(pen: Pen, metrics: GridMetrics, look: Look, window: TileWindow): void {
	const {origin, cursor, setting} = window;
	const {cell, visible, left, top} = metrics;
	const blank = ' '.repeat(cell.width);
	const seam = '▄'.repeat(cell.width);
	const hasSeams = isHalfShifted(cell) && look.hasSeams;
	const middle = textRow(metrics);
	const papersAbove = new Array<number>(visible.width).fill(look.theme.paper);
	const marked: Mark[] = [];
	let cursorMark: Mark | undefined;
	const brush: Brush = {look, setting, cellWidth: cell.width};
	const brackets = cursorBrackets[setting];
	// Shades follow the screen, not the board, so that scrolling rewrites only the cells that differ.
	const tileIn = (column: number, row: number): Tile => {
		const tile = window.tiles[row * window.width + column] as TileView;
		const waved = waveLook(brush, window, origin[0] + column, origin[1] + row, tile);
		return waved ?? tileLook(brush, tile, ((row + column) % 2) as Shade);
	};
	const tileAfter = (column: number, row: number): Tile | undefined =>
		column + 1 < visible.width ? tileIn(column + 1, row) : undefined;

	for (let row = 0; row < visible.height; row++) {
		for (let column = 0; column < visible.width; column++) {
			const tile = tileIn(column, row);
			const x = left + column * cell.width;
			const y = top + row * cell.height;
			const paper = paperOf(tile.style) || look.theme.paper;
			for (let line = 0; line < cell.height; line++)
				pen(x, y + line, blank, line === middle ? tile.style : styleOf(0, paper));
			if (tile.text !== ' ') pen(x + textColumn(metrics, tile.text.length), y + middle, tile.text, tile.style);
			if (hasSeams) {
				pen(x, y, seam, styleOf(paper, papersAbove[column]));
				pen(x, y + cell.height, seam, styleOf(look.theme.paper, paper));
				papersAbove[column] = paper;
			}
			if (cursor?.[0] === origin[0] + column && cursor[1] === origin[1] + row) {
				const style = patchStyle(look.theme, 'bright', look.hasColour ? bold : bold | inverse);
				// With no seam to centre it, a mark on the lower row alone would look like half a cell.
				if (cell.height === 2 && look.hasBlocks && !hasSeams) pen(x, y, blank, style);
				// A lone mark, such as the rogue, stands in the middle of an empty tile and beside any other.
				const standsAlone = brackets.length === 1 && tile.text === ' ';
				const mark = standsAlone ? {text: brackets, style} : {text: tile.text, style, brackets};
				cursorMark = {x, y: y + middle, tile: mark, next: tileAfter(column, row)};
			} else if (tile.brackets) {
				marked.push({x, y: y + middle, tile, next: tileAfter(column, row)});
			}
		}
	}

	for (const mark of cursorMark ? [...marked, cursorMark] : marked) paintMarked(pen, metrics, mark);
}
