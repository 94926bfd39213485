import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {defaultDungeonSettings} from '../../run/settings.js';
import {dateSchema, idSchema, textSchema} from '../../storage/salvage.js';
import {dailySection} from '../../storage/sections/daily.js';
import type {RecordsSection} from '../../storage/sections/section.js';
import {isRanked, type Play} from '../../storage/session.js';
import {withoutGraveSeeds} from '../../storage/unsaved.js';
import {delveSummaryOf} from './rules/index.js';
import type {Delve} from './rules/state.js';
import {type DelveGrave, type DelveRecords, type DelveTally, noDelveRecords, outcomes, withDelve} from './tallies.js';

/** A finished delve whose replay is kept. */
export type DelveReplay = Pick<DelveGrave, 'date' | 'hero' | 'depth' | 'outcome'> & {readonly id: string};

const keptReplays = 24;

function delveIn(play: Play): Delve | undefined {
	return play.kind === 'delve' ? play.run : undefined;
}

function graveOf(run: Delve, date: string): DelveGrave {
	const {seed, daily, hero, rank, pacts, depth, shards, floorSize, isPractice: practice} = run;
	const {cause, outcome, felled: rooms, score, earned: gold, best} = delveSummaryOf(run);
	return {
		...{date, seed, daily, hero, rank, pacts, relics: run.relics.map(({id}) => id)},
		...{depth, rooms, score, shards, gold, outcome, practice, bestBlow: best?.damage},
		cause: cause || (run.hasAmulet ? 'retiring' : 'giving up'),
		floorSize: floorSize === defaultDungeonSettings.floorSize ? undefined : floorSize,
	};
}

export const duels: RecordsSection<DelveRecords> = {
	schema({part, list}) {
		const [whole, bestBlow] = [wholeNumber(), v.optional(wholeNumber())];
		const tally = {runs: whole, amulets: whole, crowns: whole, bestDepth: whole, bestScore: whole, bestBlow};
		const grave = v.object({
			...{date: dateSchema(), daily: v.optional(dateSchema()), seed: textSchema(), cause: textSchema()},
			...{hero: idSchema(), pacts: v.array(idSchema()), relics: v.array(idSchema())},
			...{rank: whole, depth: whole, rooms: whole, score: whole, shards: whole, gold: whole, bestBlow},
			outcome: v.picklist(outcomes),
			practice: v.boolean(),
			floorSize: v.optional(whole),
		});
		const records = v.object({
			tallies: list(v.object({...tally, hero: idSchema(), rank: whole})),
			practice: part<DelveTally>(v.object(tally), noDelveRecords.practice),
			apart: v.optional(list(v.object({...tally, name: textSchema()}))),
			graveyard: list(grave),
		});
		return part<DelveRecords>(records, noDelveRecords);
	},
	withoutSeeds: withoutGraveSeeds,
	withPlay: (records, play, date) =>
		play.kind === 'delve'
			? withDelve(records, graveOf(play.run, date), play.isCarried ? 'Begun as old' : undefined)
			: records,
};

export const duelReplays: RecordsSection<readonly DelveReplay[]> = {
	schema: ({list}) =>
		list(
			v.object({
				id: idSchema(),
				date: dateSchema(),
				hero: idSchema(),
				depth: wholeNumber(),
				outcome: v.picklist(outcomes),
			}),
		),
	withPlay(replays, play, date) {
		const run = delveIn(play);
		if (!run || !play.frames) return replays;
		const {hero, depth, outcome} = graveOf(run, date);
		return [{id: run.id, date, hero, depth, outcome}, ...replays].slice(0, keptReplays);
	},
	replayIds: replays => replays.map(({id}) => id),
};

/** What was played before the duels. It was another game, so it is kept as it stands and nothing is added to it. */
export const delve: typeof duels = {...duels, withPlay: records => records};
export const delveReplays: typeof duelReplays = {...duelReplays, withPlay: replays => replays};

export const dailyDelve = dailySection(play => {
	const run = delveIn(play);
	if (run?.daily === undefined) return undefined;
	const {result, isPractice} = delveSummaryOf(run);
	return {
		date: run.daily,
		outcome: result,
		keepsStreak: run.depth > 1 && !isPractice && isRanked(play),
	};
});
