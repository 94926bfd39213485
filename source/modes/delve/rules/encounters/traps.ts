import {cellName} from '../../../../board/coordinates.js';
import {areaOf, type Cell, cellsAround, cellsOf, eightAround} from '../../../../board/grid.js';
import type {Move} from '../../../../board/moves.js';
import {largestRoomSide} from '../../../../board/rules/room.js';
import {survived} from '../../../../room/gifts.js';
import {playRoom} from '../../../../room/moves.js';
import {isOpenIn, withOpen} from '../../../../room/play.js';
import {viewOfRoom} from '../../../../room/view.js';
import type {TurnEvent} from '../../../../run/model/events.js';
import {openedSince, type Room} from '../../../../run/model/room.js';
import type {Run} from '../../../../run/model/run.js';
import {raising, type Step, told} from '../../../../run/model/turn.js';
import type {Encounter, Strike} from '../../../../run/ruleset/encounter.js';
import type {Scene} from '../../../../run/ruleset/piece.js';
import {counted} from '../../../../text/phrases.js';
import {isDanger, type Place, placeOf, toFloor, withPlays, withPuzzles} from '../boards.js';
import {sidesOfSeat} from '../deal/traps.js';
import {puzzles, roomCard, seat} from '../model/state.js';
import {boardSightsOf, deathOf, digOf, inFloorWords} from './translate.js';
import {trapActions} from './trap-actions.js';

function sprung({run, board, kind}: Scene, {index}: Place, cell: Cell, before: Step): Strike {
	const place = cellName(board.field, cell);
	// The hooks may have changed the run by the time that the blow lands, so only the board is taken from `before`.
	const struck = (now: Run): Run =>
		withPlays(now, (play, at) => (at === index ? (puzzles.of(before.run.room)[at]?.play ?? play) : play));
	return {
		harm: {source: 'trap', name: 'trap', cell, place},
		wounds: Number.POSITIVE_INFINITY,
		words: hearts => `The trap at ${place} ${hearts < run.hearts ? `takes ${counted(hearts, 'heart')}` : 'goes off'}.`,
		cause: `a trap in a ${kind.name}`,
		survive: now => ({...before, run: withPlays(struck(now), survived)}),
		fall: struck,
	};
}

function play(scene: Scene, {type, cell}: Move): Step | Strike | string {
	const {run, board} = scene;
	if (!Number.isInteger(cell) || cell < 0 || cell >= areaOf(board.field)) return 'That cell is off the board.';
	const place = placeOf(run.room, cell);
	const name = cellName(board.field, cell);
	if (cell === seat.of(run.room)) return `${name} cannot be dug: dig your way to it.`;
	if (!place) return `${name} is solid rock.`;
	if (place.puzzle.play.status === 'won') return `${name} is on a board that is cleared.`;
	const turn = playRoom(place.puzzle.play, {type: type === 'mark' ? 'flag' : type, cell: place.tile});
	if (turn.refusal !== undefined) return inFloorWords(board.field, place.puzzle, turn.refusal);
	const after = withPlays(run, (other, index) => (index === place.index ? turn.play : other));
	const opened = openedSince(board, after.room.board);
	const digs = turn.events.flatMap((event): TurnEvent[] =>
		event.type === 'dug' ? [{type: 'graded', ...digOf(board.field, place.puzzle, event)}] : [],
	);
	const isMark = type !== 'dig' && type !== 'chord';
	const step = raising(
		{...told(after), opened},
		...digs,
		isMark ? {type: 'marked', cell} : {type: 'dug', cell, opened},
	);
	const {struck} = turn.play;
	if (struck === undefined) return step;
	return sprung(scene, place, toFloor(board.field, place.puzzle, struck), step);
}

function cleared(room: Room): Room {
	const won = puzzles.of(room).map(({corner, play: each}) => {
		const safe = cellsOf(each.room).filter(tile => each.room.tiles[tile] === '.');
		return {corner, play: withOpen(each, safe)};
	});
	return withPuzzles(room, won);
}

function isSound(room: Room): boolean {
	const {field} = room.board;
	const all = puzzles.of(room);
	return (
		all.length > 0 &&
		roomCard.of(room) !== null &&
		/^[.#]*$/.test(field.tiles) &&
		Math.max(field.width, field.height) <= largestRoomSide &&
		(seat.of(room) ?? 0) < areaOf(field) &&
		all.every(({corner: [x, y], play: {room: own}}) => x + own.width <= field.width && y + own.height <= field.height)
	);
}

function isOpenAt({room}: Run, cell: Cell): boolean {
	const place = placeOf(room, cell);
	return place !== undefined && isOpenIn(place.puzzle.play, place.tile);
}

/** The ways in which a room of traps is won. */
export const goals = {
	everyTile: ({room}: Run): boolean => puzzles.of(room).every(puzzle => puzzle.play.status === 'won'),
	besideSeat: (run: Run): boolean =>
		sidesOfSeat(run.room.board.field, seat.of(run.room) ?? 0).some(cell => isOpenAt(run, cell)),
	aroundSeat: (run: Run): boolean =>
		cellsAround(run.room.board.field, seat.of(run.room) ?? 0, eightAround).every(
			cell => isDanger(run, cell) || isOpenAt(run, cell),
		),
};

/** Boards of traps under any rules. */
export function trapRoom(isWon: (run: Run) => boolean): Encounter {
	return {
		play,
		actions: trapActions,
		check: ({run}) => ({step: told(run), isWon: isWon(run)}),
		cleared,
		mayLeave: () => true,
		standing: ({run}) => ({
			trapsLeft: puzzles.of(run.room).reduce((sum, puzzle) => sum + viewOfRoom(puzzle.play).trapsLeft, 0),
			clearsByFlags: false,
		}),
		boards: ({run}) => boardSightsOf(run.room),
		deathProof: deathOf,
		hasKilled: room => puzzles.of(room).some(puzzle => puzzle.play.status === 'lost'),
		isSound,
	};
}
