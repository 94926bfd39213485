import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {idSchema} from '../../storage/salvage.js';
import type {RecordsSection} from '../../storage/sections/section.js';
import type {PathPlay} from './stored.js';

/** Each room that was cleared, with the stars of its best try. The latest is first. */
export type PathRecords = readonly {readonly id: string; readonly stars: number}[];

export const mostStars = 3;

/** One for clearing the room, one for taking no hint, and one for making no slip. */
export function starsFor({room, slips}: PathPlay): number {
	return mostStars - Math.sign(room.play.hints) - Math.sign(slips);
}

export const path: RecordsSection<PathRecords> = {
	schema: ({list}) => list(v.object({id: idSchema(), stars: wholeNumber(1, mostStars)})),
	withPlay(cleared, play) {
		if (play.kind !== 'path' || play.room.play.status !== 'won') return cleared;
		const id = play.room.seed;
		const stars = Math.max(starsFor(play), cleared.find(each => each.id === id)?.stars ?? 0);
		return [{id, stars}, ...cleared.filter(each => each.id !== id)];
	},
};
