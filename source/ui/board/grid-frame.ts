import {edgeOf, type GridMetrics, markWidth} from '../../app/views/play/grid-metrics.js';
import {columnName} from '../../board/coordinates.js';
import type {Point} from '../../board/grid.js';
import {bold, type Pen, styleOf} from '../../terminal/surface.js';
import type {Theme} from '../themes/theme.js';

/** The row of a cell, from its top, that holds its text. */
export function textRow(height: number): number {
	return (height - 1) >> 1;
}

export function textColumn(width: number, length: number): number {
	return Math.max(0, (width - length + 1) >> 1);
}

function paintLabels(pen: Pen, metrics: GridMetrics, origin: Point, theme: Theme): void {
	const {shape, cell, visible, left, letterRows, scrollsDown} = metrics;
	const style = styleOf(theme.tones.grey);
	const below = letterRows + Number(scrollsDown);
	for (let column = 0; column < visible.width; column++) {
		const x = origin[0] + column - shape.margin;
		if (x < 0 || x >= shape.width - 2 * shape.margin) continue;
		const pieces = letterRows === 1 ? [columnName(x)] : [...columnName(x)];
		const start = edgeOf(metrics, 'width', column);
		for (const [index, piece] of pieces.entries()) {
			pen(start + textColumn(cell.width, piece.length), below - pieces.length + index, piece, style);
		}
	}
	for (let row = 0; row < visible.height; row++) {
		const y = origin[1] + row - shape.margin;
		if (y < 0 || y >= shape.height - 2 * shape.margin) continue;
		const number = String(y + 1);
		pen(left - metrics.numberGap - number.length, edgeOf(metrics, 'height', row) + textRow(cell.height), number, style);
	}
}

function paintEdgeMarks(pen: Pen, metrics: GridMetrics, [x, y]: Point, theme: Theme): void {
	const {shape, cell, visible, left, top, width, height} = metrics;
	const style = styleOf(theme.tones.yellow, 0, bold);
	const across = (row: number, arrow: string, hidden: number): void => {
		const text = `${arrow.repeat(3)} ${hidden} more ${arrow.repeat(3)}`;
		if (hidden > 0) pen(left + Math.floor((visible.width * cell.width - text.length) / 2), row, text, style);
	};
	const down = (column: number, arrow: string, hidden: number): void => {
		const middle = top + Math.floor((visible.height * cell.height) / 2);
		if (hidden > 0) for (const row of [middle - 1, middle, middle + 1]) pen(column, row, arrow, style);
	};
	across(0, '▲', y);
	across(height - 1, '▼', shape.height - visible.height - y);
	down(0, '◀', x);
	down(width - markWidth + 1, '▶', shape.width - visible.width - x);
}

/** Column letters, row numbers, and marks on the edges beyond which more lies. */
export function paintGridFrame(pen: Pen, metrics: GridMetrics, origin: Point, theme: Theme): void {
	if (!metrics.shape.isBare) paintLabels(pen, metrics, origin, theme);
	if (metrics.scrollsAcross || metrics.scrollsDown) paintEdgeMarks(pen, metrics, origin, theme);
}
