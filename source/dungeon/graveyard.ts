import type {Run} from './model/run.js';

type Grave = {
	readonly date: string;
	readonly seed: string;
	readonly depth: number;
	readonly rooms: number;
	readonly score: number;
	readonly cause: string;
	readonly victory: boolean;
};

export type DungeonRecords = {
	readonly runs: number;
	readonly victories: number;
	readonly bestDepth: number;
	readonly bestScore: number;
	/** Newest first. */
	readonly graveyard: readonly Grave[];
};

const keptGraves = 200;

export const noDungeonRecords: DungeonRecords = {runs: 0, victories: 0, bestDepth: 0, bestScore: 0, graveyard: []};

export function withRun(records: DungeonRecords, run: Run, date: string): DungeonRecords {
	const {seed, depth, score, roomsCleared: rooms, hasAmulet: victory, cause = ''} = run;
	return {
		runs: records.runs + 1,
		victories: records.victories + Number(victory),
		bestDepth: Math.max(records.bestDepth, depth),
		bestScore: Math.max(records.bestScore, score),
		graveyard: [{date, seed, depth, rooms, score, cause, victory}, ...records.graveyard].slice(0, keptGraves),
	};
}
