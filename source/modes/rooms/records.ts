import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import type {Section} from '../../storage/sections/section.js';
import {type RoomRecords, withRoomGame} from './tallies.js';

export const rooms: Section<RoomRecords> = {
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
		const practice = {played: 0, won: 0};
		return part(v.object({tallies: list(tally), practice: part(v.object(counts), practice)}), {tallies: [], practice});
	},
	withPlay: (records, play) => (play.kind === 'room' ? withRoomGame(records, play.room) : records),
};
