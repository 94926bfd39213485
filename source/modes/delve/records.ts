import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {defaultDungeonSettings} from '../../run/settings.js';
import {dateSchema, idSchema, textSchema} from '../../storage/salvage.js';
import {dailySection} from '../../storage/sections/daily.js';
import type {RecordsSection} from '../../storage/sections/section.js';
import {isRanked, type Play} from '../../storage/session.js';
import {withoutGraveSeeds} from '../../storage/unsaved.js';
import {delveSummaryOf} from './duel/index.js';
import type {Delve} from './duel/state.js';
import {type DelveGrave, type DelveRecords, withDelve} from './rules/records.js';

/** A finished delve whose replay is kept. */
export type DelveReplay = Pick<DelveGrave, 'date' | 'hero' | 'depth' | 'outcome'> & {readonly id: string};

const keptReplays = 24;
const outcomeSchema = (): v.GenericSchema<unknown, DelveGrave['outcome']> => v.picklist(['none', 'amulet', 'crown']);

function delveIn(play: Play): Delve | undefined {
	return play.kind === 'delve' ? play.run : undefined;
}

function graveOf(run: Delve, date: string): DelveGrave {
	const {seed, daily, hero, rank, pacts, depth, shards, floorSize, isPractice: practice} = run;
	const {cause, outcome, felled: rooms, score, earned: gold} = delveSummaryOf(run);
	const relics = run.relics.map(({id}) => id);
	const size = floorSize === defaultDungeonSettings.floorSize ? {} : {floorSize};
	return {
		date,
		seed,
		daily,
		cause,
		hero,
		rank,
		pacts,
		relics,
		depth,
		rooms,
		score,
		shards,
		gold,
		outcome,
		practice,
		...size,
	};
}

export const delve: RecordsSection<DelveRecords> = {
	schema({part, list}) {
		const whole = wholeNumber();
		const tally = {runs: whole, amulets: whole, crowns: whole, bestDepth: whole, bestScore: whole};
		const practice = {runs: 0, amulets: 0, crowns: 0, bestDepth: 0, bestScore: 0};
		const grave = v.object({
			...{date: dateSchema(), daily: v.optional(dateSchema()), seed: textSchema(), cause: textSchema()},
			...{hero: idSchema(), pacts: v.array(idSchema()), relics: v.array(idSchema())},
			...{rank: whole, depth: whole, rooms: whole, score: whole, shards: whole, gold: whole},
			outcome: outcomeSchema(),
			practice: v.boolean(),
			floorSize: v.optional(whole),
		});
		const records = v.object({
			tallies: list(v.object({...tally, hero: idSchema(), rank: whole})),
			practice: part(v.object(tally), practice),
			apart: v.optional(list(v.object({...tally, name: textSchema()}))),
			graveyard: list(grave),
		});
		return part<DelveRecords>(records, {tallies: [], practice, graveyard: []});
	},
	withoutSeeds: withoutGraveSeeds,
	withPlay(records, play, date) {
		const run = delveIn(play);
		if (!run) return records;
		const grave = graveOf(run, date);
		return withDelve(records, {...grave, practice: grave.practice || !isRanked(play)});
	},
};

export const delveReplays: RecordsSection<readonly DelveReplay[]> = {
	schema: ({list}) =>
		list(
			v.object({id: idSchema(), date: dateSchema(), hero: idSchema(), depth: wholeNumber(), outcome: outcomeSchema()}),
		),
	withPlay(replays, play, date) {
		const run = delveIn(play);
		if (!run || !play.frames) return replays;
		const {hero, depth, outcome} = graveOf(run, date);
		return [{id: run.id, date, hero, depth, outcome}, ...replays].slice(0, keptReplays);
	},
	replayIds: replays => replays.map(({id}) => id),
};

export const dailyDelve = dailySection(play => {
	const run = delveIn(play);
	if (run?.daily === undefined) return undefined;
	const {share, isPractice} = delveSummaryOf(run);
	return {
		date: run.daily,
		outcome: share.replace(/^Minedelve /, ''),
		keepsStreak: run.depth > 1 && !isPractice && isRanked(play),
	};
});
