import {cellName} from '../../../board/coordinates.js';
import {areaOf, type Point, pointOf} from '../../../board/grid.js';
import type {Frame} from '../../../formats/frames/frame.js';
import {tileFromText} from '../../../formats/frames/tile.js';
import type {BoardView} from '../../views/play/board-view.js';
import {isUnsettledTile, type TileState, type TileView} from '../../views/play/tile.js';
import type {RunViewer} from '../state/run-viewer.js';

const noBoard = {width: 1, height: 1, isBared: false, totals: undefined, tiles: Array<string>(9).fill('rock')};

export function boardOfFrame({board = noBoard, cursor, hasCursor}: Frame): BoardView {
	const {tiles, ...size} = board;
	const wallAt = ([x, y]: Point): TileView => tileFromText(tiles[(y + 1) * (size.width + 2) + x + 1] ?? 'wall');
	return {
		...size,
		setting: 'dungeon',
		cursor: Math.min(cursor, areaOf(size) - 1),
		hasCursor,
		covers: '',
		tileAt: cell => wallAt(pointOf(size, cell)),
		countedFrom: () => [],
		wallAt,
	};
}

const verbs: Partial<Record<TileState, string>> = {open: 'dig', fog: 'dig', blown: 'dig', flag: 'flag'};

/** Such as "dig C3", where the tile under the cursor shows what was done to it. */
export function moveAt({frameAt}: RunViewer, step: number): string | undefined {
	if (step === 0 || frameAt(step - 1).id !== frameAt(step).id) return undefined;
	const board = boardOfFrame(frameAt(step));
	const verb = verbs[board.tileAt(board.cursor).state];
	const wasUnsettled = isUnsettledTile(boardOfFrame(frameAt(step - 1)).tileAt(board.cursor));
	return verb && wasUnsettled ? `${verb} ${cellName(board, board.cursor)}` : undefined;
}
