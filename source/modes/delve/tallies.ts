import {tallyApartOf} from '../../run/settings.js';

export const outcomes = ['none', 'amulet', 'crown'] as const;

export type DelveGrave = Readonly<Record<'date' | 'seed' | 'cause' | 'hero', string>> &
	Readonly<Record<'rank' | 'depth' | 'rooms' | 'score' | 'shards' | 'gold', number>> & {
		readonly pacts: readonly string[];
		readonly relics: readonly string[];
		readonly outcome: (typeof outcomes)[number];
		readonly practice: boolean;
		readonly daily?: string | undefined;
		/** Where it is not the usual one. */
		readonly floorSize?: number | undefined;
		/** The hardest blow. The old delve had none. */
		readonly bestBlow?: number | undefined;
	};

/** A crown counts as an amulet too. */
export type DelveTally = Readonly<Record<'runs' | 'amulets' | 'crowns' | 'bestDepth' | 'bestScore', number>> & {
	readonly bestBlow?: number | undefined;
};

export type DelveRecords = {
	/** Of ranked runs, by hero and rank. */
	readonly tallies: readonly (DelveTally & {readonly hero: string; readonly rank: number})[];
	readonly practice: DelveTally;
	/** Of the dailies, and of each other size of floor. */
	readonly apart?: readonly (DelveTally & {readonly name: string})[] | undefined;
	/** Of ranked runs, newest first. */
	readonly graveyard: readonly DelveGrave[];
};

const keptGraves = 200;
const noTally: DelveTally = {runs: 0, amulets: 0, crowns: 0, bestDepth: 0, bestScore: 0};

export const noDelveRecords: DelveRecords = {tallies: [], practice: noTally, graveyard: []};

export function added(one: DelveTally, other: DelveTally): DelveTally {
	return {
		runs: one.runs + other.runs,
		amulets: one.amulets + other.amulets,
		crowns: one.crowns + other.crowns,
		bestDepth: Math.max(one.bestDepth, other.bestDepth),
		bestScore: Math.max(one.bestScore, other.bestScore),
		bestBlow: Math.max(one.bestBlow ?? 0, other.bestBlow ?? 0) || undefined,
	};
}

/** The ranked runs of one hero, of one rank, of both, or all of them. */
export function delveTally(
	{tallies}: DelveRecords,
	{hero, rank}: {readonly hero?: string; readonly rank?: number} = {},
): DelveTally {
	return tallies
		.filter(tally => tally.hero === (hero ?? tally.hero) && tally.rank === (rank ?? tally.rank))
		.reduce(added, noTally);
}

function delveTallyNamed(records: DelveRecords, name: string): DelveTally {
	return records.apart?.find(tally => tally.name === name) ?? noTally;
}

/** Every run that has ended, wherever it counts. */
export function allDelves({tallies, practice, apart = []}: DelveRecords): DelveTally {
	return [...tallies, ...apart].reduce(added, practice);
}

/** Counts a run that has ended: in the tally apart that has this name, if it has one. */
export function withDelve(records: DelveRecords, grave: DelveGrave, name = tallyApartOf(grave)): DelveRecords {
	const {hero, rank, outcome, depth, score, bestBlow} = grave;
	const own = {
		runs: 1,
		amulets: Number(outcome !== 'none'),
		crowns: Number(outcome === 'crown'),
		bestDepth: depth,
		bestScore: score,
		bestBlow,
	};
	if (grave.practice) return {...records, practice: added(records.practice, own)};
	const graveyard = [grave, ...records.graveyard].slice(0, keptGraves);
	if (name !== undefined) {
		const rest = (records.apart ?? []).filter(tally => tally.name !== name);
		return {...records, graveyard, apart: [...rest, {name, ...added(delveTallyNamed(records, name), own)}]};
	}
	const others = records.tallies.filter(tally => tally.hero !== hero || tally.rank !== rank);
	const tallies = [...others, {hero, rank, ...added(delveTally(records, {hero, rank}), own)}];
	return {
		...records,
		tallies: tallies.sort((a, b) => Number(a.hero > b.hero) - Number(a.hero < b.hero) || a.rank - b.rank),
		graveyard,
	};
}
