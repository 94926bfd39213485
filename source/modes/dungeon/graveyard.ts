import {tallyApartOf} from '../../run/settings.js';
import type {Run} from './rules/model/run.js';

type Grave = {
	readonly date: string;
	readonly seed: string;
	readonly depth: number;
	readonly rooms: number;
	readonly score: number;
	readonly cause: string;
	readonly victory: boolean;
	readonly practice?: boolean | undefined;
	/** The id of its replay, which is kept only while it is among the latest. */
	readonly replay?: string | undefined;
};

export type DungeonTally = Readonly<Record<'runs' | 'victories' | 'bestDepth' | 'bestScore', number>>;

/** Its `runs` are all the runs, but those of practice and of the tallies apart have no part in its victories and bests. */
export type DungeonRecords = DungeonTally & {
	readonly practiceRuns?: number | undefined;
	readonly apart?: readonly (DungeonTally & {readonly name: string})[] | undefined;
	/** Newest first. */
	readonly graveyard: readonly Grave[];
};

const keptGraves = 200;
export const keptRunReplays = 30;

const noTally: DungeonTally = {runs: 0, victories: 0, bestDepth: 0, bestScore: 0};

export const noDungeonRecords: DungeonRecords = {...noTally, graveyard: []};

/** The tally of the runs that this one is ranked among. */
export function dungeonTallyFor(records: DungeonRecords, run: Run): DungeonTally {
	const name = tallyApartOf(run);
	return name === undefined ? records : (records.apart?.find(tally => tally.name === name) ?? noTally);
}

export function gravesWithReplays({graveyard}: DungeonRecords): (Grave & {readonly replay: string})[] {
	return graveyard.flatMap(({replay, ...grave}) => (replay ? {...grave, replay} : [])).slice(0, keptRunReplays);
}

export function withRun(
	records: DungeonRecords,
	run: Run,
	date: string,
	practice = false,
	replay?: string,
): DungeonRecords {
	const {seed, depth, score, roomsCleared: rooms, hasAmulet: victory, cause = ''} = run;
	const grave: Grave = {
		date,
		seed,
		depth,
		rooms,
		score,
		cause,
		victory,
		...(practice && {practice}),
		...(replay && {replay}),
	};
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
