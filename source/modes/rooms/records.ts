import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {dateSchema, idSchema, textSchema} from '../../storage/salvage.js';
import {dailySection} from '../../storage/sections/daily.js';
import type {RecordsSection} from '../../storage/sections/section.js';
import {dailyTryIn} from './daily.js';
import {noRoomRecords, type RoomRecords, withRoomGame} from './tallies.js';

export const rooms: RecordsSection<RoomRecords> = {
	schema: ({part, list}) => {
		const whole = wholeNumber();
		const counts = {played: whole, won: whole};
		const tally = v.object({
			rules: v.pipe(v.string(), v.regex(/^[a-z+-]+$/)),
			grade: wholeNumber(1),
			...counts,
			clean: whole,
			bestTime: v.nullable(whole),
			streak: whole,
			longestStreak: whole,
			leaps: whole,
		});
		return part(
			v.object({tallies: list(tally), practice: part(v.object(counts), noRoomRecords.practice)}),
			noRoomRecords,
		);
	},
	withPlay: (records, play) => (play.kind === 'room' ? withRoomGame(records, play.room) : records),
};

/** A finished room whose replay is kept. */
export type RoomReplay = Readonly<Record<'id' | 'date' | 'rules', string> & {grade: number; won: boolean}>;

const keptReplays = 24;

export const roomReplays: RecordsSection<readonly RoomReplay[]> = {
	schema: ({list}) =>
		list(v.object({id: idSchema(), date: dateSchema(), rules: textSchema(), grade: wholeNumber(1), won: v.boolean()})),
	withPlay(replays, play, date) {
		if (play.kind !== 'room' || !play.frames) return replays;
		const {
			id,
			grade,
			play: {room, status},
		} = play.room;
		return [{id, date, grade, rules: room.rules.join('+'), won: status === 'won'}, ...replays].slice(0, keptReplays);
	},
	replayIds: replays => replays.map(({id}) => id),
};

export const dailyRoom = dailySection(play => (play.kind === 'room' ? dailyTryIn(play.room) : undefined));
