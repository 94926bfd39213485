import {neighboursOf} from '../../../../board/field.js';
import {type Cell, cellsOf, centreOf, type Point, type Size} from '../../../../board/grid.js';
import {tileSightOf} from '../../../../board/tile-sight.js';
import {type RoomPlayView, type TileState, type TileView, viewOfRoom} from '../../../../room/view.js';
import {positionIn} from '../../../../run/encounters/logic.js';
import {isCleared, type Run} from '../../../../run/model/run.js';
import type {LairView} from '../../../../run/model/seen.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import type {Position} from '../../../../solver/sums/position.js';
import {isLair, toFloor} from '../boards.js';
import {lairMarks, puzzles, seat} from '../model/state.js';

export type DelveTile = TileView & {
	/** A chest or a guardian sits on rock. The stairs appear once the guardian has fallen. */
	readonly feature?: 'rune' | 'chest' | 'guardian' | 'stairs';
	/** In a lair: the level that a flag claims; or that of a monster that is slain, marked for certain or shown at death. */
	readonly level?: number;
};

/** A board of traps. Its cells are its own: tile (x, y) of it lies at (x + corner[0], y + corner[1]) on the floor. */
export type DelveBoard = RoomPlayView & {readonly corner: Point; readonly floorCells: readonly Cell[]};

export type FloorSight = Size & {
	/** The whole floor, whatever lies on it. Moves name these cells, and so do `reads`. Bare and open in a shop. */
	readonly tiles: readonly DelveTile[];
	/** One as a rule, three for the hydra, and none in a lair, a shop or a shrine. */
	readonly boards: readonly DelveBoard[];
	/** `position` is for the solver of sums; it holds a Map, so it is not JSON. */
	readonly lair?: (LairView & {readonly position: Position}) | undefined;
	/** Traps less flags; in a lair, the living monsters. */
	readonly trapsLeft: number;
};

function lairTile({room, status}: Run, cell: Cell): DelveTile {
	const {state, clue, flag, isProven, isQuestioned, weight} = tileSightOf(room.board, cell, status === 'dead');
	const level = weight ?? flag;
	const known = level === undefined ? {} : {level};
	if (state === 'open')
		return {state, shown: clue ?? 0, label: String(clue ?? 0), reads: neighboursOf(room.board.field, cell), ...known};
	const states: [unknown, TileState][] = [
		[state === 'blown', 'struck'],
		[isProven, 'certain-trap'],
		[weight, 'trap'],
		[flag, 'flag'],
		[lairMarks.of(room).includes(cell), 'certain-safe'],
		[isQuestioned, 'trap?'],
	];
	return {state: states.find(([holds]) => holds)?.[1] ?? 'hidden', reads: [], ...known};
}

function tilesOf({run, board: {field}}: Scene, boards: readonly DelveBoard[]): DelveTile[] {
	if (isLair(run.room)) return cellsOf(field).map(cell => lairTile(run, cell));
	const tiles = cellsOf(field).map((): DelveTile => ({state: boards.length > 0 ? 'rock' : 'open', reads: []}));
	for (const {tiles: own, floorCells} of boards) {
		own.forEach((tile, index) => {
			tiles[floorCells[index] as Cell] = {...tile, reads: tile.reads.map(read => floorCells[read] as Cell)};
		});
	}
	return tiles;
}

export function floorSightOf(scene: Scene, lair: LairView | undefined, living: number): FloorSight {
	const {run, board, kind} = scene;
	const {room} = run;
	const {field} = board;
	const boards = puzzles.of(room).map(puzzle => ({
		...viewOfRoom(puzzle.play),
		corner: puzzle.corner,
		floorCells: cellsOf(puzzle.play.room).map(tile => toFloor(field, puzzle, tile)),
	}));
	const tiles = tilesOf(scene, boards);
	const place = (cell: Cell | null, feature: NonNullable<DelveTile['feature']>): void => {
		if (cell !== null) tiles[cell] = {...(tiles[cell] as DelveTile), feature};
	};
	for (const rune of room.runes) place(rune, 'rune');
	place(seat.of(room), kind.isExit ? 'guardian' : 'chest');
	if (kind.isExit && isCleared(run, room.at)) place(centreOf(field), 'stairs');
	return {
		width: field.width,
		height: field.height,
		tiles,
		boards,
		lair: lair && {...lair, position: positionIn(board)},
		trapsLeft: lair ? living : boards.reduce((sum, {trapsLeft}) => sum + trapsLeft, 0),
	};
}
