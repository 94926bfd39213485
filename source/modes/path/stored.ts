import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {boardOfRoom} from '../../room/board.js';
import type {RoomGame} from '../../room/game.js';
import {roomGameSchema} from '../../room/schema.js';
import type {PlayBase, PlayKind} from '../../storage/kinds/kind.js';
import {idSchema} from '../../storage/salvage.js';
import {type PathRoom, roomWithId} from './rooms/list.js';

export type PathPlay = PlayBase & {
	readonly kind: 'path';
	/** Its `seed` is the id of the path's room. */
	readonly room: RoomGame;
	/** Traps that were dug, and taken back. */
	readonly slips: number;
	/** The play that was left for this room's lesson. */
	readonly from?: string | undefined;
	readonly isAbandoned?: true | undefined;
};

export function placeOf({room}: PathPlay): PathRoom {
	return roomWithId(room.seed) as PathRoom;
}

export const pathKind: PlayKind<PathPlay> = {
	schema: () =>
		v.object({
			kind: v.literal('path'),
			room: v.pipe(
				roomGameSchema(),
				v.check(({seed}) => roomWithId(seed) !== undefined, 'the path has no such room'),
			),
			slips: wholeNumber(),
			from: v.optional(idSchema()),
			isAbandoned: v.optional(v.literal(true)),
		}),
	subjectOf: ({room}) => ({id: room.id}),
	boardOf: play => boardOfRoom(play.room.play),
	isFinished: play => play.isAbandoned ?? play.room.play.status !== 'playing',
	mode: 'path',
	owns: ({kind}) => kind === 'path',
	// The path sets no times, and its rooms are no secret.
	isRanked: () => false,
	asPractice: play => play,
	clock: {of: play => play.room.elapsed, put: (play, elapsed) => ({...play, room: {...play.room, elapsed}})},
};
