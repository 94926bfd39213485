import type {Point, Size} from '../../../board/grid.js';
import {type BoardView, type TileWindow, windowOn} from './board-view.js';
import {type GridMetrics, measureGrid, sizesFor, tileSizes} from './grid-metrics.js';
import type {Place} from './play-view.js';

/** A board to look at and not to play, on a page, in a panel or in a preview. */
export type SmallBoard = Size & {
	readonly metrics: GridMetrics;
	readonly windowOf: () => TileWindow;
	readonly place: Place | undefined;
	/** If not, it has the smallest tiles, and is larger than its room. */
	readonly fits: boolean;
};

export type SmallBoardOptions = {
	readonly place?: Place | undefined;
	/** It has no letters or numbers. */
	readonly isBare?: boolean;
	/** Only this much of it is shown, without walls. */
	readonly part?: Size & {readonly origin: Point};
	readonly widestTile?: number;
};

const anyRoom: Size = {width: Number.POSITIVE_INFINITY, height: Number.POSITIVE_INFINITY};

/** With the largest tiles that show all of it in a room. */
export function fitSmallBoard(board: BoardView, room: Size, options: SmallBoardOptions): SmallBoard {
	const {place, isBare = false, part, widestTile = room.width} = options;
	const margin = Number(board.setting === 'dungeon' && !part);
	const walled = ({width, height}: Size): GridMetrics['shape'] => ({
		width: width + 2 * margin,
		height: height + 2 * margin,
		margin,
		isBare,
		tiling: board.tiling,
	});
	const shape = walled(part ?? board);
	const sizes = sizesFor(shape, tileSizes);
	const fitting = sizes
		.filter((size, index) => size.width <= widestTile || index === 0)
		.map(cell => measureGrid(shape, cell, room))
		.findLast(({scrollsAcross, scrollsDown}) => !scrollsAcross && !scrollsDown);
	const own = fitting ?? measureGrid(shape, sizes[0] as Size, anyRoom);
	// A part has the letters and numbers of the whole board, which may be longer than its own.
	const indent = isBare ? 0 : String(board.height).length - String((part ?? board).height).length;
	const metrics = {...own, shape: walled(board), left: own.left + indent};
	const windowOf = (): TileWindow => windowOn(board, part?.origin ?? [-margin, -margin], shape);
	return {width: own.width + indent, height: own.height, metrics, windowOf, place, fits: fitting !== undefined};
}
