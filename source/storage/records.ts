import * as v from 'valibot';
import {largestSide} from '../board/grid.js';
import {wholeNumber} from '../board/schema.js';
import {printable} from '../board/text.js';
import {type ClassicRecords, noClassicRecords, withGame} from '../classic/records.js';
import {type DungeonRecords, noDungeonRecords, withRun} from '../dungeon/graveyard.js';
import {type DailyRecord, withDailyTry} from './daily-record.js';
import type {StoredFormat} from './reading.js';
import {dateSchema, idSchema, type Salvage} from './salvage.js';
import {idOf, type Play} from './session.js';

export type Records = {
	readonly classic: ClassicRecords;
	readonly dungeon: DungeonRecords;
	readonly dailyGame: DailyRecord | undefined;
	readonly dailyRun: DailyRecord | undefined;
	/** Ids of the latest plays counted, so that one which was cut off between two writes counts once. */
	readonly counted: readonly string[];
};

export const rememberedIds = 200;

export function dailyKey(kind: Play['kind']): 'dailyGame' | 'dailyRun' {
	return kind === 'game' ? 'dailyGame' : 'dailyRun';
}

export function withPlay(records: Records, play: Play, date: string): Records {
	if (records.counted.includes(idOf(play))) return records;
	const daily = dailyKey(play.kind);
	return {
		...records,
		...(play.kind === 'game'
			? {classic: withGame(records.classic, play.game, date)}
			: {dungeon: withRun(records.dungeon, play.run, date)}),
		[daily]: withDailyTry(records[daily], play, date),
		counted: [idOf(play), ...records.counted].slice(0, rememberedIds),
	};
}

function classicSchema({part, list}: Salvage): v.GenericSchema<unknown, ClassicRecords> {
	const whole = wholeNumber();
	const layout = {width: wholeNumber(1, largestSide), height: wholeNumber(1, largestSide), mines: whole};
	const result = {id: idSchema(), date: dateSchema(), elapsed: whole, bbbv: whole, clicks: whole};
	const count = {played: whole, won: part(whole, 0)};
	const apart = part(v.object(count), noClassicRecords.practice);
	const tally = v.object({
		...layout,
		...count,
		noGuess: v.boolean(),
		winningTime: part(whole, 0),
		streak: part(whole, 0),
		longestStreak: part(whole, 0),
		recentTimes: list(whole),
		best: list(v.object(result)),
	});
	const recent = list(v.object({...layout, ...result, won: v.boolean()}));
	return v.object({boards: list(tally), practice: apart, assisted: apart, dailies: apart, recent});
}

export const recordsFormat: StoredFormat<Records> = {
	name: 'records',
	version: 1,
	schema: salvage => {
		const {part, list} = salvage;
		const whole = wholeNumber();
		const total = part(whole, 0);
		const text = v.pipe(v.string(), v.transform(printable));
		const date = dateSchema();
		const grave = v.object({
			date,
			seed: text,
			depth: whole,
			rooms: whole,
			score: whole,
			cause: text,
			victory: v.boolean(),
		});
		const dungeon = v.object({
			runs: total,
			victories: total,
			bestDepth: total,
			bestScore: total,
			graveyard: list(grave),
		});
		const daily = part<DailyRecord | undefined>(
			v.object({date, result: text, streak: total, longestStreak: total}),
			undefined,
		);
		return v.object({
			classic: part(classicSchema(salvage), noClassicRecords),
			dungeon: part(dungeon, noDungeonRecords),
			dailyGame: daily,
			dailyRun: daily,
			counted: list(idSchema()),
		});
	},
};
