import type {ReactNode} from 'react';
import {pointOf, type Size} from '../board/grid.js';
import type {GridContent} from '../components/grid-view.js';
import {type Look, useLook} from '../components/look.js';
import {type CellSizes, PlayFrame} from '../components/play-frame.js';
import {paintTiles, tileSizes} from '../components/tiles.js';
import {useSelect} from '../components/use-select.js';
import {windowOn} from '../views/play/board-view.js';
import type {PlayView} from '../views/play/play-view.js';
import {shownOf} from '../views/play/shown.js';

/** A phone is short of width, so there a cell may grow in height alone. */
const tallSizes: readonly Size[] = [
	{width: 2, height: 2},
	{width: 3, height: 2},
	{width: 5, height: 3},
];

/** Cells narrow to show a whole board. Where even that fails, fingers still get a larger cell. */
function sizesFor({hasLongTexts, isWordy}: PlayView, {touch, rows}: Look): CellSizes {
	const tallest = isWordy ? (rows < 30 ? 2 : 3) : Number.POSITIVE_INFINITY;
	const cells = [...tileSizes, ...(touch ? tallSizes : [])]
		.filter(({width, height}) => width >= (hasLongTexts ? 3 : 2) && height <= tallest)
		.sort((a, b) => a.width - b.width || a.height - b.height);
	return {cells, scrollingCell: touch ? {width: 3, height: rows >= 48 ? 2 : 1} : (cells[0] as Size)};
}

const content: GridContent = {
	cursorOf(state) {
		const board = shownOf(state)?.board();
		return board ? pointOf(board, board.cursor) : [0, 0];
	},
	paintCells(pen, state, metrics, [x, y], look) {
		const board = shownOf(state)?.board();
		const {shape, visible} = metrics;
		if (board) paintTiles(pen, metrics, look, windowOn(board, [x - shape.margin, y - shape.margin], visible));
	},
};

/** Draws whatever is being played or watched. */
export function PlayScreen(): ReactNode {
	const look = useLook();
	const view = useSelect(state => shownOf(state)?.view());
	return view && <PlayFrame view={view} sizes={sizesFor(view, look)} content={content} />;
}
