import {rowsOf} from '../board/field.js';
import {type Cell, pointOf} from '../board/grid.js';
import type {RuledRoom} from '../board/rules/room.js';
import {pictureOf} from './picture.js';
import {enterRoom, withOpen} from './play.js';
import {printedClues} from './printed.js';
import {viewOfRoom} from './view.js';

/** The JSON fields of a room. */
export function roomRecord(room: RuledRoom, grade?: number): object {
	const {rules} = room;
	const points = (cells: readonly Cell[]): unknown => cells.toSorted((a, b) => a - b).map(cell => pointOf(room, cell));
	return {
		rules,
		grade,
		rows: rowsOf(room, room.tiles),
		open: points(room.open),
		fog: points(room.fog),
		...printedClues(room),
	};
}

/** A room to be read: its rules, the room as it is on entry, and its solution. */
export function roomLines(room: RuledRoom): string[] {
	const play = enterRoom(room);
	const view = viewOfRoom(play);
	const solved = withOpen(
		play,
		[...room.tiles].flatMap((tile, cell) => (tile === '.' ? [cell] : [])),
	);
	const rules = view.rules.map(({name, line}) => `${name}: ${line}`);
	return [
		...rules,
		...view.legend,
		`Traps ${view.trapsLeft}`,
		'',
		...pictureOf(view),
		'',
		'Solution',
		...pictureOf(viewOfRoom(solved)),
	];
}
