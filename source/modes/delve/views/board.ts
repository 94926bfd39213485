import type {PlayScreen} from '../../../app/play/screen.js';
import {ruledBoard} from '../../../app/room/views/board.js';
import {roomBoard} from '../../../app/run/views/room-board.js';
import type {BoardView} from '../../../app/views/play/board-view.js';
import {isUnsettledTile, plainTile, type TileView, withRole} from '../../../app/views/play/tile.js';
import {type Cell, type Point, pointOf} from '../../../board/grid.js';
import {previewOf, type Run} from '../../../run/runs.js';
import {stepTo} from '../../../run/sides.js';
import type {DelveBoard, DelveRoom, DelveSight, DoorSight, RoomType} from '../rules/index.js';
import {delveSeen} from '../state/sight.js';

export const roomLetters: Readonly<Record<RoomType, string>> = {
	hall: 'H',
	chest: 'C',
	vault: 'V',
	lair: 'L',
	shop: '$',
	shrine: '_',
	stairs: '>',
};

/** A shop or a shrine: a bare floor, with its sign in the middle. */
function bareFloor({width, height, tiles, type}: DelveRoom, cursor: Cell): BoardView {
	const tileAt = (cell: Cell): TileView =>
		cell === tiles.length >> 1 ? plainTile('open', roomLetters[type]) : plainTile('open');
	const covers = 'o'.repeat(tiles.length);
	return {
		width,
		height,
		cursor,
		covers,
		tileAt,
		setting: 'dungeon',
		hasCursor: true,
		isBared: false,
		countedFrom: () => [],
	};
}

function lairFloor(run: Run, room: DelveRoom, cursor: Cell, screen: PlayScreen): BoardView {
	const {wallAt: _, ...board} = roomBoard(run, cursor, screen);
	const isMarked = (cell: Cell): boolean => room.tiles[cell]?.state === 'certain-safe';
	return {...board, tileAt: cell => withRole(board.tileAt(cell), 'safe', isMarked(cell))};
}

type Part = {readonly board: DelveBoard; readonly view: BoardView};

/** Several boards on one floor, with rock between. A total stands just past its own board, on a wall or on the rock. */
function joined(room: DelveRoom, parts: readonly Part[], cursor: Cell): BoardView {
	const within = <Found>(cell: Cell, read: (part: Part, tile: Cell) => Found): Found | undefined => {
		const part = parts.find(({board}) => board.floorCells.includes(cell));
		return part && read(part, part.board.floorCells.indexOf(cell));
	};
	const totalAt = ([x, y]: Point): TileView | undefined =>
		parts.map(({view, board: {corner}}) => view.wallAt?.([x - corner[0], y - corner[1]])).find(tile => tile?.text);
	return {
		width: room.width,
		height: room.height,
		setting: 'dungeon',
		cursor,
		hasCursor: true,
		isBared: parts.some(({view}) => view.isBared),
		covers: room.tiles.map((_, cell) => within(cell, ({view}, tile) => view.covers[tile]) ?? '.').join(''),
		tileAt: cell =>
			within(cell, ({view}, tile) => view.tileAt(tile)) ?? totalAt(pointOf(room, cell)) ?? plainTile('rock'),
		countedFrom: cell =>
			within(cell, ({view, board}, tile) => view.countedFrom(tile).map(read => board.floorCells[read] as Cell)) ?? [],
		saying: cell => within(cell, ({view}, tile) => view.saying?.(tile)),
		wallAt: point => totalAt(point) ?? plainTile('wall'),
	};
}

function floorOf(run: Run, room: DelveRoom, cursor: Cell, screen: PlayScreen): BoardView {
	if (room.lair) return lairFloor(run, room, cursor, screen);
	const parts = room.boards.map((board, index) => {
		const spotlight = index === screen.litBoard ? screen.spotlight : undefined;
		return {board, view: ruledBoard(board, board.floorCells.indexOf(cursor), spotlight)};
	});
	return parts.length > 1 ? joined(room, parts, cursor) : (parts[0]?.view ?? bareFloor(room, cursor));
}

function doorAt(room: DelveRoom, [x, y]: Point): DoorSight | undefined {
	return room.doors.find(({inside, side}) => {
		const [insideX, insideY] = pointOf(room, inside);
		return insideX + stepTo[side][0] === x && insideY + stepTo[side][1] === y;
	});
}

function withFeature(tile: TileView, cell: Cell, {room, guardian}: DelveSight): TileView {
	switch (room.tiles[cell]?.feature) {
		case 'rune':
			// The rune's sign would hide that the tile is known to be safe.
			return withRole(tile, 'rune', (isUnsettledTile(tile) && !tile.roles.includes('safe')) || tile.state === 'flag');
		case 'stairs':
			return withRole(plainTile('open'), 'stairs');
		case 'chest':
			return plainTile('rock', room.isCleared ? '' : '$');
		case 'guardian':
			return plainTile('rock', guardian.letter);
		default:
			return tile;
	}
}

/** The floor of any room of a delve, with its doors. A doorway bears the letter of the room behind it. */
export function delveBoard(run: Run, cursor: Cell, screen: PlayScreen): BoardView {
	const sight = delveSeen(run);
	const {room} = sight;
	const floor = floorOf(run, room, cursor, screen);
	const {aim} = screen;
	const aimedAt = new Set(aim ? previewOf(run, aim.slot, {cell: cursor, line: aim.line}) : []);
	return {
		...floor,
		hasCursor: run.status === 'alive',
		tileAt: cell => withRole(withFeature(floor.tileAt(cell), cell, sight), 'aimed', aimedAt.has(cell)),
		wallAt(point) {
			const wall = (room.isCleared ? undefined : floor.wallAt?.(point)) ?? plainTile('wall');
			const door = doorAt(room, point);
			// A total that shared its place with a door would read as a sum.
			if (!door || wall.text !== '') return {...wall, roles: door ? ['over-door', ...wall.roles] : wall.roles};
			if (door.obstacle !== undefined) return plainTile('door');
			return withRole(plainTile('doorway', roomLetters[door.behind.type]), 'visited', door.behind.isCleared);
		},
	};
}
