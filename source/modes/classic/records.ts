import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {kindEntries} from '../../formats/game-schema.js';
import {type ClassicRecords, noClassicRecords, type Result, replayIds, withGame} from '../../game/tallies.js';
import {dateSchema, idSchema, type Salvage} from '../../storage/salvage.js';
import type {RecordsSection} from '../../storage/sections/section.js';

function classicSchema({part, list}: Salvage): v.GenericSchema<unknown, ClassicRecords> {
	const whole = wholeNumber();
	const {width, height, mines, standard} = kindEntries();
	const result = {id: idSchema(), date: dateSchema(), elapsed: whole, bbbv: whole, clicks: whole};
	const count = {played: whole, won: part(whole, 0)};
	const apart = part(v.object(count), noClassicRecords.practice);
	const record = part<Result | undefined>(v.object(result), undefined);
	const tally = v.object({
		...kindEntries(),
		...count,
		winningTime: part(whole, 0),
		streak: part(whole, 0),
		longestStreak: part(whole, 0),
		recentTimes: list(whole),
		best: list(v.object(result)),
		bestSpeed: record,
		bestEfficiency: record,
		bestNoFlag: record,
	});
	const recent = list(v.object({width, height, mines, standard, ...result, won: v.boolean()}));
	return v.object({boards: list(tally), practice: apart, assisted: apart, dailies: apart, recent});
}

export const classic: RecordsSection<ClassicRecords> = {
	schema: salvage => salvage.part(classicSchema(salvage), noClassicRecords),
	withPlay: (records, play, date) =>
		play.kind === 'game' ? withGame(records, play.game, date, play.wasRanked) : records,
	replayIds,
};
