/** A room's floor holds one board of traps, or several, or is itself a lair. Callers name cells of the floor. */
import {covers, isProven} from '../../../board/board.js';
import {weightAt} from '../../../board/field.js';
import {type Cell, cellAt, cellsOf, contains, pointOf, type Size} from '../../../board/grid.js';
import {seen} from '../../../board/rules/sight.js';
import {lit, withTotal} from '../../../room/gifts.js';
import {coveredBy, type RoomPlay, sightIn} from '../../../room/play.js';
import {doubtfulAmong, examined} from '../../../run/encounters/examine.js';
import {hasMonsters} from '../../../run/encounters/ranks.js';
import type {DealtRoom} from '../../../run/model/room.js';
import {type Run, withBoard} from '../../../run/model/run.js';
import {lairMarks, type Puzzle, puzzles} from './model/state.js';

export function toFloor(floor: Size, {corner, play}: Puzzle, tile: Cell): Cell {
	const [x, y] = pointOf(play.room, tile);
	return cellAt(floor, corner[0] + x, corner[1] + y);
}

export type Place = {readonly index: number; readonly puzzle: Puzzle; readonly tile: Cell};

/** The board on which a cell of the floor lies, and its number there. */
export function placeOf(room: DealtRoom, cell: Cell): Place | undefined {
	if (!Number.isInteger(cell)) return undefined;
	const [floorX, floorY] = pointOf(room.board.field, cell);
	for (const [index, puzzle] of puzzles.of(room).entries()) {
		const [x, y] = [floorX - puzzle.corner[0], floorY - puzzle.corner[1]];
		if (contains(puzzle.play.room, x, y)) return {index, puzzle, tile: cellAt(puzzle.play.room, x, y)};
	}
	return undefined;
}

/** The floor mirrors what is open, so that the engine can tell what a move has opened. */
export function withPuzzles<Room extends DealtRoom>(room: Room, all: readonly Puzzle[]): Room {
	const {field} = room.board;
	const open = new Set(all.flatMap(puzzle => coveredBy(puzzle.play, 'open').map(tile => toFloor(field, puzzle, tile))));
	const cover = cellsOf(field).map(cell => (open.has(cell) ? covers.open : covers.hidden));
	return puzzles.set({...room, board: {field, cover: cover.join('')}}, all);
}

export function withPlays(run: Run, change: (play: RoomPlay, index: number) => RoomPlay): Run {
	const before = puzzles.of(run.room);
	const after = before.map((puzzle, index) => ({...puzzle, play: change(puzzle.play, index)}));
	return after.every(({play}, index) => play === before[index]?.play)
		? run
		: {...run, room: withPuzzles(run.room, after)};
}

/** Changes the board on which a cell lies, if it is still in play. */
export function withPlayAt(run: Run, cell: Cell, change: (play: RoomPlay, tile: Cell) => RoomPlay): Run {
	const place = placeOf(run.room, cell);
	if (place?.puzzle.play.status !== 'playing') return run;
	return withPlays(run, (play, index) => (index === place.index ? change(play, place.tile) : play));
}

export function isLair({board}: DealtRoom): boolean {
	return hasMonsters(board);
}

/** Those of these cells that are neither open nor marked for certain. */
export function doubtfulIn({room}: Run, cells: readonly Cell[]): Cell[] {
	if (isLair(room)) return doubtfulAmong(room.board, cells);
	const sights = puzzles.of(room).map(({play}) => (play.status === 'playing' ? sightIn(play).tiles : ''));
	return cells.filter(cell => {
		const place = placeOf(room, cell);
		return place && sights[place.index]?.[place.tile] === seen.hidden;
	});
}

/** Whether a trap or a monster lies there. Only gifts may ask. */
export function isDanger({room}: Run, cell: Cell): boolean {
	const place = placeOf(room, cell);
	return place ? place.puzzle.play.room.tiles[place.tile] === '*' : weightAt(room.board.field, cell) > 0;
}

export function withLairMarks(run: Run, cells: readonly Cell[]): Run {
	return {...run, room: lairMarks.set(run.room, [...new Set([...lairMarks.of(run.room), ...cells])])};
}

/** Opens those of these cells that are safe, for no gold, and marks the dangers among them. */
export function revealed(run: Run, cells: readonly Cell[]): Run {
	const doubtful = doubtfulIn(run, cells);
	if (!isLair(run.room))
		return doubtful.reduce((sofar, cell) => withPlayAt(sofar, cell, (play, tile) => lit(play, [tile])), run);
	const board = examined(run.room.board, doubtful);
	return withLairMarks(
		withBoard(run, board),
		doubtful.filter(cell => isProven(board, cell)),
	);
}

/** Shows the total of the row or column through a cell. Where it is on show already, or in a lair, the run is as it was. */
export function withTotalAt(run: Run, cell: Cell, line: 'row' | 'column'): Run {
	return withPlayAt(run, cell, (play, tile) => {
		const [x, y] = pointOf(play.room, tile);
		const {rowTotals, columnTotals} = sightIn(play);
		if (line === 'row') return rowTotals[y] === null ? withTotal(play, 'rows', y) : play;
		return columnTotals[x] === null ? withTotal(play, 'columns', x) : play;
	});
}

export function isOnEdge({room}: Run, cell: Cell): boolean {
	const place = placeOf(room, cell);
	const size = place?.puzzle.play.room ?? room.board.field;
	const [x, y] = pointOf(size, place?.tile ?? cell);
	return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
}
