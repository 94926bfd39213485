import {isOpen} from '../../../board/board.js';
import {cellName} from '../../../board/coordinates.js';
import {isFogged, rowsOf} from '../../../board/field.js';
import {type Cell, cellsOf, pointOf} from '../../../board/grid.js';
import type {FloorBatch} from '../../../cli/batch.js';
import {printLine} from '../../../cli/output.js';
import {roomsOf} from '../../../run/floors/plan.js';
import {planLines} from '../../../run/floors/print.js';
import {checkDungeon} from '../../../run/settings.js';
import {dealRoom, kindAt, type LaidFloor, layFloor} from '../rules/index.js';
import type {Room} from '../rules/model/run.js';

function doorLetters({doors}: Room): string {
	return doors.map(door => door.side).join('');
}

function floorRecord(level: LaidFloor): object {
	const {depth, plan} = level;
	const rooms = roomsOf(plan).map(at => {
		const room = dealRoom(level, at);
		const {field} = room.board;
		const points = (cells: readonly Cell[]): unknown => cells.map(cell => pointOf(field, cell));
		return {
			at: pointOf(plan, at),
			kind: kindAt(plan, at).id,
			doors: doorLetters(room),
			rows: rowsOf(field, field.tiles),
			open: points(cellsOf(field).filter(cell => isOpen(room.board, cell))),
			neighbours: field.neighbours,
			...(field.fog && {fog: points(field.fog)}),
			...(field.totals && {totals: true}),
			...(room.runes.length > 0 && {runes: points(room.runes)}),
		};
	});
	return {depth, entrance: pointOf(plan, plan.entrance), rooms};
}

function roomLines(level: LaidFloor, at: Cell): string[] {
	const room = dealRoom(level, at);
	const {board, runes} = room;
	const {field} = board;
	const tiles = cellsOf(field).map(cell =>
		isFogged(field, cell) ? '~' : isOpen(board, cell) ? 'o' : field.tiles[cell],
	);
	const runeNames = runes.length > 0 ? `, runes ${runes.map(cell => cellName(field, cell)).join(' ')}` : '';
	const title = `${cellName(level.plan, at)}: ${kindAt(level.plan, at).name}, doors ${doorLetters(room)}${runeNames}`;
	return ['', title, ...rowsOf(field, tiles.join(''))];
}

/** A floor to be read: its plan, then its rooms, in which "o" is open on entry and "~" is fog. */
export function floorText(level: LaidFloor): string {
	const {depth, plan} = level;
	const title = `Floor ${depth}: entrance ${cellName(plan, plan.entrance)}, stairs ${cellName(plan, plan.stairs)}`;
	return [title, ...planLines(plan), ...roomsOf(plan).flatMap(at => roomLines(level, at))].join('\n');
}

export function runGenerateDungeon({seed, floorSize, traps, depth: first, count, json}: FloorBatch): void {
	const dungeon = {seed, floorSize, traps};
	checkDungeon(dungeon, first);
	for (let depth = first; depth < first + count; depth++) {
		const level = {...dungeon, depth, plan: layFloor({...dungeon, depth})};
		printLine(json ? JSON.stringify(floorRecord(level)) : (depth > first ? '\n' : '') + floorText(level));
	}
}
