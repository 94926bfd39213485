import * as v from 'valibot';
import {boardOfRoom} from '../../room/board.js';
import type {RoomGame} from '../../room/game.js';
import {roomGameSchema} from '../../room/schema.js';
import {framesText} from '../frames.js';
import type {PlayBase, PlayKind} from './kind.js';

export type SingleRoomPlay = PlayBase & {
	readonly kind: 'room';
	readonly room: RoomGame;
	readonly isAbandoned?: true | undefined;
};

export const roomKind: PlayKind<SingleRoomPlay> = {
	schema: () => v.object({kind: v.literal('room'), room: roomGameSchema(), isAbandoned: v.optional(v.literal(true))}),
	subjectOf: play => play.room,
	boardOf: play => boardOfRoom(play.room.play),
	isFinished: play => play.isAbandoned ?? play.room.play.status !== 'playing',
	mode: 'rooms',
	owns: ({kind}) => kind === 'room',
	isRanked: ({room}) => !room.practice && room.play.hints === 0,
	asPractice: play => ({...play, room: {...play.room, practice: true}}),
	clock: {of: play => play.room.elapsed, put: (play, elapsed) => ({...play, room: {...play.room, elapsed}})},
	replayText: play => framesText(play),
	hasFrames: true,
};
