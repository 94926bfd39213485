import {type Board, coveredBoard, isOpen} from '../../../board/board.js';
import type {Size} from '../../../board/grid.js';
import {areaOf, cellsOf, centreOf, type Point} from '../../../board/grid.js';
import {type Layout, layMines} from '../../../board/lay.js';
import {applyMove, type Move} from '../../../board/moves.js';
import {randomFrom} from '../../../board/random.js';
import {rememberAll, rememberLast} from '../../remember-last.js';
import {fromRows} from '../breakpoints.js';
import type {BoardView} from '../play/board-view.js';
import {fieldView} from '../play/field.js';
import {plainTile, type TileView, withRole} from '../play/tile.js';
import type {Exhibit} from './preview.js';

/** The share of a sample that is open. */
const progress = 0.5;
const tries = 12;

function dealt(layout: Layout, seed: number): Board {
	return coveredBoard(layMines(layout, centreOf(layout), randomFrom('sample', seed)));
}

/** Played outward from the middle by plain moves, as far as they go. */
function playedOn(covered: Board): {readonly board: Board; readonly open: number} {
	let board = covered;
	const make = (move: Move): boolean => {
		const result = applyMove(board, move, {questionMarks: false});
		board = result.board;
		return result.refusal === undefined;
	};
	const opened = (): number[] => cellsOf(board.field).filter(cell => isOpen(board, cell));
	make({type: 'dig', cell: centreOf(board.field)});
	for (let isMoving = true; isMoving; ) {
		isMoving = opened().filter(cell => make({type: 'flag-around', cell})).length > 0;
		if (opened().length >= progress * areaOf(board.field)) break;
		isMoving = opened().filter(cell => make({type: 'chord', cell})).length > 0 || isMoving;
	}
	return {board, open: opened().length / areaOf(board.field)};
}

const halfPlayed = rememberAll((width: number, height: number, mines: number): BoardView => {
	let best = {board: dealt({width, height, mines}, 0), open: 0};
	for (let seed = 0; seed < tries && Math.abs(best.open - progress) > 0.12; seed++) {
		const tried = playedOn(dealt({width, height, mines}, seed));
		if (Math.abs(tried.open - progress) < Math.abs(best.open - progress)) best = tried;
	}
	return {...fieldView(best.board, 0, undefined), hasCursor: false};
});

/** A game of this size that is about half played. It is nobody's, and always the same. */
export function sampleBoard({width, height, mines}: Layout): BoardView {
	return halfPlayed(width, height, mines);
}

/** The same between walls, with a door in each, and the hero in the middle. */
export function sampleRoom(layout: Layout): BoardView {
	const isDoor = ([x, y]: Point): boolean => x === layout.width >> 1 || y === layout.height >> 1;
	const wallAt = (point: Point): TileView => plainTile(isDoor(point) ? 'door' : 'wall');
	return {...sampleBoard(layout), setting: 'dungeon', cursor: centreOf(layout), hasCursor: true, wallAt};
}

const laidOut = rememberLast((width: number, height: number, mines: number): BoardView => {
	const board = dealt({width, height, mines: Math.min(mines, width * height - 1)}, 0);
	return {...fieldView(board, 0, 'lost'), hasCursor: false};
});

/** How thickly so many mines lie. */
export function baredBoard({width, height, mines}: Layout): BoardView {
	return laidOut(width, height, mines);
}

const sketched: Readonly<Record<string, TileView>> = {
	'.': plainTile('hidden'),
	'-': plainTile('open', '0', 0),
	F: plainTile('flag'),
	'?': plainTile('question'),
	S: withRole(plainTile('hidden'), 'safe'),
	M: plainTile('flag'),
};

/** A scrap of a board, written as a pattern's picture is. */
export function sketchedBoard(rows: readonly string[]): BoardView {
	const covers = rows.join('');
	return {
		...{covers, width: rows[0]?.length ?? 0, height: rows.length, cursor: 0, hasCursor: false, isBared: false},
		setting: 'field',
		tileAt: cell => sketched[covers.charAt(cell)] ?? plainTile('open', covers.charAt(cell), Number(covers[cell])),
		countedFrom: () => [],
	};
}

/** A board and a lit room, on which to try a theme. */
export function themeExhibits(terminal: Size): Exhibit[] {
	if (terminal.height >= fromRows.taller)
		return [
			{board: sampleBoard({width: 8, height: 9, mines: 12})},
			{board: sampleRoom({width: 7, height: 8, mines: 9})},
		];
	return [
		{board: sketchedBoard(['-1F3..', '-12F.?', '--24..', '--1FF.'])},
		{board: sampleRoom({width: 7, height: 3, mines: 3})},
	];
}

/** A pattern's picture, in which a mine that it proves is told apart from one that was known. */
export function patternBoard(rows: readonly string[]): BoardView {
	const board = sketchedBoard(rows);
	const proven = withRole({...plainTile('hidden'), chance: 1}, 'odds');
	return {...board, tileAt: cell => (board.covers[cell] === 'M' ? proven : board.tileAt(cell))};
}
