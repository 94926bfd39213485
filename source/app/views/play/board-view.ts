import {type Cell, cellAt, contains, type Point, pointOf, type Size} from '../../../board/grid.js';
import type {Line} from '../../words.js';
import type {Tiling} from './play-view.js';
import {plainTile, type TileView} from './tile.js';

/**
 * Reads a board a tile at a time, so that a huge one costs only what is looked at. Every answer is plain data, and none
 * depends on a mine that is still hidden.
 */
export type BoardView = Size & {
	readonly setting: 'field' | 'dungeon';
	readonly tiling?: Tiling | undefined;
	/** Where play goes on, even once `hasCursor` is false. */
	readonly cursor: Cell;
	readonly hasCursor: boolean;
	/** Cells that the words name, which a board that scrolls brings into sight with the cursor. */
	readonly named?: readonly Cell[] | undefined;
	/** The end has laid its mines bare. */
	readonly isBared: boolean;
	/** A character a tile, which changes whenever the tile is opened or marked. */
	readonly covers: string;
	readonly tileAt: (cell: Cell) => TileView;
	/** The tiles that a clue here counts. */
	readonly countedFrom: (cell: Cell) => readonly Cell[];
	/** One tile outside the board, where it has walls: x and y run from -1. */
	readonly wallAt?: ((point: Point) => TileView) | undefined;
	/** What the clue here says under the board's rule, to follow its name: "shows 1, so it is 0 or 2". */
	readonly saying?: (cell: Cell) => string | undefined;
	/** What would change a blow at the cursor, and what a proof of each length from 2 would then strike for. */
	readonly here?: {readonly words: Line; readonly worth: readonly number[]} | undefined;
	/** Null where a total is not on show. */
	readonly totals?: Readonly<Record<'rows' | 'columns', readonly (number | null)[]>> | undefined;
	/** How good the tiles' chances are, while odds are asked for and known. */
	readonly odds?: 'exact' | 'estimate' | 'impossible' | undefined;
};

/** A part of a board, as plain data. Points are the board's own, so walls lie at -1 and just past the last tile. */
export type TileWindow = Size & {
	readonly board: Size;
	readonly setting: BoardView['setting'];
	readonly origin: Point;
	/** Row by row. */
	readonly tiles: readonly TileView[];
	readonly cursor?: Point | undefined;
};

export function windowOn(board: BoardView, origin: Point, {width, height}: Size): TileWindow {
	const tiles: TileView[] = [];
	for (let y = origin[1]; y < origin[1] + height; y++) {
		for (let x = origin[0]; x < origin[0] + width; x++) {
			tiles.push(
				contains(board, x, y) ? board.tileAt(cellAt(board, x, y)) : (board.wallAt?.([x, y]) ?? plainTile('wall')),
			);
		}
	}
	return {
		board: {width: board.width, height: board.height},
		setting: board.setting,
		origin,
		width,
		height,
		tiles,
		cursor: board.hasCursor ? pointOf(board, board.cursor) : undefined,
	};
}

/** A room's totals stand on its walls, and are clues like any other. */
export function withoutTotals({totals, wallAt, ...board}: BoardView): BoardView {
	return wallAt ? {...board, wallAt: () => plainTile('wall')} : board;
}
