import type {PlayScreen} from '../../../app/play/screen.js';
import {doorAt} from '../../../app/run/state/room.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import {
	isUnsettledTile,
	plainTile,
	type Showing,
	type TileView,
	tileFrom,
	withRole,
} from '../../../app/views/play/tile.js';
import {type Cell, cellsAround, eightAround, type Point} from '../../../board/grid.js';
import type {TileSight} from '../../../board/tile-sight.js';
import {previewOf, type Run} from '../rules/index.js';
import {boardSight, roomSight} from './sight.js';

/** A doorway bears the letter of the room behind it. Totals stand on the east and south walls. */
function wallTile(run: Run, point: Point, {hint}: PlayScreen): TileView {
	const {doors, isCleared} = roomSight(run);
	const board = boardSight(run);
	const [x, y] = point;
	const door = doorAt(board, doors, point);
	const totals = isCleared ? undefined : board.totals;
	const isEast = x === board.width;
	const total = isEast ? totals?.rows[y] : y === board.height ? totals?.columns[x] : undefined;
	if (total !== undefined) {
		const isFact = (isEast ? hint?.rows.includes(y) : hint?.columns.includes(x)) ?? false;
		return withRole(plainTile(door ? 'door' : 'wall', String(total), total), 'fact', isFact);
	}
	if (!door?.isOpen || !door.behind) return plainTile(door ? 'door' : 'wall');
	return withRole(plainTile('doorway', door.behind.kind.letter), 'visited', door.behind.isCleared);
}

export function roomBoard(run: Run, cursor: Cell, screen: PlayScreen): BoardView {
	const {isCleared, lair, runes, stairs} = roomSight(run);
	const board = boardSight(run);
	const {aim} = screen;
	const isLive = run.status === 'alive' && !isCleared;
	const showing: Showing = {
		end: run.status === 'dead' ? 'lost' : undefined,
		monsterLetters: lair?.monsters.map(({letter}) => letter),
	};
	const countedFrom = (cell: Cell): Cell[] =>
		cellsAround(board, cell, board.neighbours).filter(other => board.tiles[other]?.state !== 'rock');
	const countsAround = String(board.neighbours) === String(eightAround);
	const counted = new Set(isLive && !aim && board.tiles[cursor]?.clue ? countedFrom(cursor) : []);
	const aimedAt = new Set(aim ? previewOf(run, aim.slot, {cell: cursor, line: aim.line}) : []);

	const tileAt = (cell: Cell): TileView => {
		const plain = tileFrom(board.tiles[cell] as TileSight, showing);
		const isUnsettled = isUnsettledTile(plain);
		const tile = withRole(plain, 'rune', runes.includes(cell) && (isUnsettled || (isLive && plain.state === 'flag')));
		if (cell === stairs) return withRole(tile, 'stairs');
		if (aimedAt.has(cell)) return withRole(tile, 'aimed');
		// With the usual eight, only the hidden tiles need pointing out.
		return withRole(
			tile,
			countsAround ? 'counted' : 'counted-afar',
			counted.has(cell) && (isUnsettled || !countsAround),
		);
	};

	return {
		width: board.width,
		height: board.height,
		setting: 'dungeon',
		cursor,
		hasCursor: run.status === 'alive',
		isBared: showing.end !== undefined,
		covers: run.room.board.cover,
		tileAt,
		countedFrom,
		wallAt: point => wallTile(run, point, screen),
		totals: board.totals,
	};
}
