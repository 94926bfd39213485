import type {Cell} from '../board/grid.js';
import {rulesOf} from '../board/rules/combine.js';
import {secretsOf} from '../board/rules/room.js';
import {rock} from '../board/rules/shape.js';
import {noFindings} from '../board/rules/sight.js';
import {flooded} from './dig.js';
import {type RoomPlay, withCertain} from './play.js';

// Knowledge that comes from outside the room's own rules. All of it is true, so a fair room stays fair.

/** Marks each of these tiles for certain, as safe or as a trap. */
export function probed(play: RoomPlay, cells: readonly Cell[]): RoomPlay {
	const holding = (tile: string): Cell[] => cells.filter(cell => play.room.tiles[cell] === tile);
	const marked = withCertain(play, {...noFindings, safe: holding('.'), traps: holding('*')});
	return {...marked, pointed: [...new Set([...play.pointed, ...holding('.')])]};
}

/** Opens those of these tiles that are safe, with no grade, and marks the traps among them. It may win the room. */
export function lit(play: RoomPlay, cells: readonly Cell[]): RoomPlay {
	const floor = cells.filter(cell => play.room.tiles[cell] !== rock);
	const marked = probed(play, floor);
	return flooded(
		marked,
		floor.filter(cell => marked.certain.safe.includes(cell)),
	).play;
}

/** Lifts the fog from these tiles, open or not; by default, from all. */
export function unfogged(play: RoomPlay, cells: readonly Cell[] = play.room.fog): RoomPlay {
	const lifted = play.room.fog.filter(cell => cells.includes(cell) || play.given.unfogged.includes(cell));
	return {...play, given: {...play.given, unfogged: lifted}, hint: undefined};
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
