import {type Board, clueAt, isOpen, isProven, isUnsettled} from '../board/board.js';
import {neighboursOf} from '../board/field.js';
import {type Cell, cellAt, contains, eightAround, type Point} from '../board/grid.js';
import {boardTiles, patchTile, withMarks} from '../components/board-tiles.js';
import type {Look} from '../components/look.js';
import type {Tile, TileScene} from '../components/tiles.js';
import type {RoomView} from '../content/runs.js';
import {previewOf} from '../content/runs.js';
import type {Side} from '../dungeon/sides.js';
import type {AppState} from '../state/app-state.js';
import {playScreenOf} from '../state/play/screen.js';
import {roomView} from '../state/queries.js';
import type {RunPlay} from '../storage/session.js';
import {underline} from '../terminal/surface.js';

function sideAt({width, height}: RoomView['board']['field'], [x, y]: Point): Side | undefined {
	if (x >= 0 && x < width) return y < 0 ? 'N' : 'S';
	if (y >= 0 && y < height) return x < 0 ? 'W' : 'E';
	return undefined;
}

/** A shut door is "+", and an open one shows the letter of the room behind it. Totals stand on the east and south walls. */
function wallTile(room: RoomView, point: Point, state: AppState, look: Look): Tile {
	const hint = playScreenOf(state)?.hint;
	const side = sideAt(room.board.field, point);
	const offset = side === 'N' || side === 'S' ? point[0] : point[1];
	const door = room.doors.find(other => other.side === side && other.offset === offset);
	const totals = room.isCleared ? undefined : room.totals;
	const total = side === 'E' ? totals?.rows[offset] : side === 'S' ? totals?.columns[offset] : undefined;
	if (total !== undefined) {
		const isClue = (side === 'E' ? hint?.rows : hint?.columns)?.includes(offset);
		if (isClue) return patchTile(look, String(total), 'yellow', '()');
		return patchTile(look, String(total), door ? 'yellow' : 'wall', door && '+');
	}
	if (!door) return patchTile(look, '#', 'wall');
	if (!door.isOpen || !door.behind) return patchTile(look, '+', 'yellow');
	return patchTile(look, door.behind.kind.letter, door.behind.isCleared ? 'plain' : 'green', '[]');
}

function countsAround({field}: Board): boolean {
	return String(field.neighbours) === String(eightAround);
}

/** The tiles that the clue under the cursor counts. With the usual eight, only the hidden ones need pointing out. */
function countedTiles({board}: RoomView, cursor: Cell): Set<Cell> {
	if (!clueAt(board, cursor)) return new Set();
	return new Set(neighboursOf(board.field, cursor).filter(cell => !countsAround(board) || isUnsettled(board, cell)));
}

export function roomTiles(state: AppState, {run, cursor}: RunPlay, look: Look): TileScene['tileAt'] {
	const room = roomView(run);
	const {board} = room;
	const aim = playScreenOf(state)?.aim;
	const isLive = run.status === 'alive' && !room.isCleared;
	const plain = boardTiles(
		{board, end: run.status === 'dead' ? 'lost' : undefined, monsters: room.lair?.monsters, isAscii: true},
		look,
	);
	const counted = isLive && !aim ? countedTiles(room, cursor) : undefined;
	const aimedAt = new Set(aim ? previewOf(run, aim.slot, {cell: cursor, line: aim.line}) : []);

	const tileOf = withMarks(
		(cell, shade) => {
			const isRune = room.runes.includes(cell) && !isOpen(board, cell) && !isProven(board, cell);
			const tile =
				isRune && isUnsettled(board, cell)
					? patchTile(look, '&', 'magenta')
					: {...plain(cell, shade), ...(isRune && isLive && {brackets: '&'})};
			if (cell === room.stairs) return patchTile(look, '>', 'green');
			if (aimedAt.has(cell)) return patchTile(look, tile.text, 'magenta', '{}');
			if (!counted?.has(cell)) return tile;
			if (tile.text !== '.') return {...tile, style: tile.style | underline};
			return countsAround(board) ? {...tile, text: 'o'} : patchTile(look, 'o', 'magenta');
		},
		board,
		state,
		look,
	);

	return (x, y, shade) =>
		contains(board.field, x - 1, y - 1)
			? tileOf(cellAt(board.field, x - 1, y - 1), shade)
			: wallTile(room, [x - 1, y - 1], state, look);
}
