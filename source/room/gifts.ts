import type {Cell} from '../board/grid.js';
import {rulesOf} from '../board/rules/combine.js';
import {secretsOf} from '../board/rules/room.js';
import {noFindings} from '../board/rules/sight.js';
import {type RoomPlay, withCertain} from './play.js';

// Knowledge that comes from outside the room's own rules. All of it is true, so a fair room stays fair.

/** Marks each of these tiles for certain, as safe or as a trap. */
export function probed(play: RoomPlay, cells: readonly Cell[]): RoomPlay {
	const holding = (tile: string): Cell[] => cells.filter(cell => play.room.tiles[cell] === tile);
	const marked = withCertain(play, {...noFindings, safe: holding('.'), traps: holding('*')});
	return {...marked, pointed: [...new Set([...play.pointed, ...holding('.')])]};
}

/** Shows the total of one row or column. */
export function withTotal(play: RoomPlay, lines: 'rows' | 'columns', index: number): RoomPlay {
	return {...play, given: {...play.given, [lines]: [...new Set([...play.given[lines], index])]}, hint: undefined};
}

/** Tells what the clue in a tile depends on: its letter's number, or whether it is the false one. */
export function deciphered(play: RoomPlay, cell: Cell): RoomPlay {
	const {room} = play;
	const shown = room.shown[cell] ?? null;
	const unknown = shown === null ? undefined : rulesOf(room.rules).voice.secret?.unknownOf(cell, shown);
	const value = unknown === undefined ? undefined : secretsOf(room).get(unknown);
	if (unknown === undefined || value === undefined) return play;
	return withCertain(play, {...noFindings, secrets: [{unknown, values: [value]}]});
}

/** Play goes on after a struck trap, which is now marked for certain. */
export function survived(play: RoomPlay): RoomPlay {
	return play.struck === undefined ? play : probed({...play, status: 'playing', struck: undefined}, [play.struck]);
}
