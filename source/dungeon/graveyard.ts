import type {Run} from './model/run.js';

type Grave = {
	readonly date: string;
	readonly seed: string;
	readonly depth: number;
	readonly rooms: number;
	readonly score: number;
	readonly cause: string;
	readonly victory: boolean;
	readonly practice?: boolean | undefined;
};

export type DungeonRecords = {
	/** Practice included. It has no part in the victories and the bests. */
	readonly runs: number;
	readonly practiceRuns?: number | undefined;
	readonly victories: number;
	readonly bestDepth: number;
	readonly bestScore: number;
	/** Newest first. */
	readonly graveyard: readonly Grave[];
};

const keptGraves = 200;

export const noDungeonRecords: DungeonRecords = {runs: 0, victories: 0, bestDepth: 0, bestScore: 0, graveyard: []};

export function withRun(records: DungeonRecords, run: Run, date: string, practice = false): DungeonRecords {
	const {seed, depth, score, roomsCleared: rooms, hasAmulet: victory, cause = ''} = run;
	const grave: Grave = {date, seed, depth, rooms, score, cause, victory, ...(practice && {practice})};
	const buried = {...records, runs: records.runs + 1, graveyard: [grave, ...records.graveyard].slice(0, keptGraves)};
	if (practice) return {...buried, practiceRuns: (records.practiceRuns ?? 0) + 1};
	return {
		...buried,
		victories: records.victories + Number(victory),
		bestDepth: Math.max(records.bestDepth, depth),
		bestScore: Math.max(records.bestScore, score),
	};
}
