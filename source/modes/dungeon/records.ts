import * as v from 'valibot';
import {wholeNumber} from '../../board/schema.js';
import {tallyApartOf} from '../../run/settings.js';
import {dateSchema, idSchema, type Salvage, textSchema} from '../../storage/salvage.js';
import {dailySection} from '../../storage/sections/daily.js';
import type {RecordsSection} from '../../storage/sections/section.js';
import {withoutGraveSeeds} from '../../storage/unsaved.js';
import {counted} from '../../text/phrases.js';
import type {Run} from './rules/model/run.js';
import type {RunPlay} from './stored.js';

const keptGraves = 200;
export const keptRunReplays = 30;

const noTally = {runs: 0, victories: 0, bestDepth: 0, bestScore: 0};

function schema({part, list}: Salvage) {
	const whole = wholeNumber();
	const total = part(whole, 0);
	const totals = {runs: total, victories: total, bestDepth: total, bestScore: total};
	const grave = v.object({
		date: dateSchema(),
		seed: textSchema(),
		depth: whole,
		rooms: whole,
		score: whole,
		cause: textSchema(),
		victory: v.boolean(),
		practice: v.optional(v.boolean()),
		/** The id of its replay, which is kept only while it is among the latest. */
		replay: v.optional(idSchema()),
	});
	const records = v.object({
		...totals,
		practiceRuns: v.optional(whole),
		apart: v.optional(list(v.object({name: textSchema(), ...totals}))),
		/** Newest first. */
		graveyard: list(grave),
	});
	return part(records, {...noTally, graveyard: []});
}

/** Its `runs` are all the runs, but those of practice and of the tallies apart have no part in its victories and bests. */
export type DungeonRecords = v.InferOutput<ReturnType<typeof schema>>;
export type DungeonTally = typeof noTally;
type Grave = DungeonRecords['graveyard'][number];

/** The tally of the runs that this one is ranked among. */
export function dungeonTallyFor(records: DungeonRecords, run: Run): DungeonTally {
	const name = tallyApartOf(run);
	return name === undefined ? records : (records.apart?.find(tally => tally.name === name) ?? noTally);
}

export function gravesWithReplays({graveyard}: DungeonRecords): (Grave & {readonly replay: string})[] {
	return graveyard.flatMap(({replay, ...grave}) => (replay ? {...grave, replay} : [])).slice(0, keptRunReplays);
}

function withRun(records: DungeonRecords, {run, practice, frames}: RunPlay, date: string): DungeonRecords {
	const {seed, depth, score, roomsCleared: rooms, hasAmulet: victory, cause = ''} = run;
	const marks = {...(practice && {practice}), ...(frames && {replay: run.id})};
	const grave: Grave = {date, seed, depth, rooms, score, cause, victory, ...marks};
	const buried = {...records, runs: records.runs + 1, graveyard: [grave, ...records.graveyard].slice(0, keptGraves)};
	if (practice) return {...buried, practiceRuns: (records.practiceRuns ?? 0) + 1};
	const old = dungeonTallyFor(records, run);
	const tally = {
		runs: old.runs + 1,
		victories: old.victories + Number(victory),
		bestDepth: Math.max(old.bestDepth, depth),
		bestScore: Math.max(old.bestScore, score),
	};
	const name = tallyApartOf(run);
	if (name === undefined) return {...buried, ...tally};
	return {...buried, apart: [...(records.apart ?? []).filter(other => other !== old), {name, ...tally}]};
}

export const dungeon: RecordsSection<DungeonRecords> = {
	schema,
	withPlay: (records, play, date) => (play.kind === 'run' ? withRun(records, play, date) : records),
	withoutSeeds: withoutGraveSeeds,
	replayIds: records => gravesWithReplays(records).map(({replay}) => replay),
};

export const dailyRun = dailySection(play => {
	if (play.kind !== 'run' || play.run.daily === undefined) return undefined;
	const {daily: date, depth, roomsCleared, score, hasAmulet} = play.run;
	const result = `floor ${depth}${hasAmulet ? ' with the amulet' : ''}, ${counted(roomsCleared, 'room')}, ${score} points`;
	const outcome = `daily dungeon ${date}${play.practice ? ' as practice' : ''}: ${result}`;
	return {date, outcome, keepsStreak: depth > 1 && !play.practice};
});
