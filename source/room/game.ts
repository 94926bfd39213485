import {seededRoom} from './graded.js';
import {roomLogEntry} from './move-log.js';
import {playRoom} from './moves.js';
import {enterRoom, type RoomPlay} from './play.js';
import type {RoomMove, RoomTurn} from './turn.js';

export type RoomSetup = {readonly rules: readonly string[]; readonly grade: number};

/** A single room, played for its own sake. */
export type RoomGame = {
	readonly id: string;
	readonly seed: string;
	readonly grade: number;
	readonly play: RoomPlay;
	/** Milliseconds in play. */
	readonly elapsed: number;
	/** Every move that was made; see move-log.ts. */
	readonly log: string;
	/** The player could know the room beforehand. */
	readonly practice: boolean;
	/** The date of the daily that it is. */
	readonly daily?: string | undefined;
	/** Of a room that came from a file or a code. One that is not fair has the top grade. */
	readonly given?: {readonly name?: string | undefined; readonly isFair: boolean} | undefined;
};

export type RoomGameTurn = Omit<RoomTurn, 'play'> & {readonly game: RoomGame};

/** Deals the room that this seed names. Throws an InputError for rules or a grade that there cannot be. */
export function newRoomGame({rules, grade}: RoomSetup, seed: string, id: string = seed): RoomGame {
	return {id, seed, grade, play: enterRoom(seededRoom(rules, grade, seed).room), elapsed: 0, log: '', practice: false};
}

/** The same room again, as practice. */
export function restartedRoom(game: RoomGame, id: string): RoomGame {
	return {...game, id, play: enterRoom(game.play.room), elapsed: 0, log: '', practice: true};
}

/** From the first move to the end. */
export function isRoomUnderWay({log, play}: RoomGame): boolean {
	return log !== '' && play.status === 'playing';
}

export function playRoomGame(game: RoomGame, move: RoomMove): RoomGameTurn {
	const {play, ...turn} = playRoom(game.play, move);
	if (turn.refusal !== undefined) return {...turn, game};
	return {...turn, game: {...game, play, log: game.log + roomLogEntry({time: game.elapsed, move})}};
}

export function passRoomTime(game: RoomGame, milliseconds: number): RoomGame {
	return game.play.status === 'playing' && milliseconds > 0 ? {...game, elapsed: game.elapsed + milliseconds} : game;
}
