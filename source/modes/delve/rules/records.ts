/** The delve's records. They import none of its content, so any launch can afford to read them. */

import {tallyApartOf} from '../../../run/settings.js';

const outcomes = ['none', 'amulet', 'crown'] as const;
export type Outcome = (typeof outcomes)[number];

export type DelveGrave = Readonly<Record<'date' | 'seed' | 'cause' | 'hero', string>> &
	Readonly<Record<'rank' | 'depth' | 'rooms' | 'score' | 'shards' | 'gold', number>> & {
		readonly pacts: readonly string[];
		readonly relics: readonly string[];
		readonly outcome: Outcome;
		readonly practice: boolean;
		readonly daily?: string | undefined;
		/** Where it is not the usual one. */
		readonly floorSize?: number | undefined;
	};

/** A crown counts as an amulet too. */
export type DelveTally = Readonly<Record<'runs' | 'amulets' | 'crowns' | 'bestDepth' | 'bestScore', number>>;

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

function added(one: DelveTally, other: DelveTally): DelveTally {
	return {
		runs: one.runs + other.runs,
		amulets: one.amulets + other.amulets,
		crowns: one.crowns + other.crowns,
		bestDepth: Math.max(one.bestDepth, other.bestDepth),
		bestScore: Math.max(one.bestScore, other.bestScore),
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

/** All the runs of a tally apart, or without its name those of the main ones. */
export function delveTallyNamed(records: DelveRecords, name: string | undefined): DelveTally {
	return name === undefined ? delveTally(records) : (records.apart?.find(tally => tally.name === name) ?? noTally);
}

/** Every run that has ended, wherever it counts. */
export function allDelves({tallies, practice, apart = []}: DelveRecords): DelveTally {
	return [...tallies, ...apart].reduce(added, practice);
}

/** Counts a run that has ended; `graveOf` makes its grave. */
export function withDelve(records: DelveRecords, grave: DelveGrave): DelveRecords {
	const {hero, rank, outcome, depth, score} = grave;
	const own = {
		runs: 1,
		amulets: Number(outcome !== 'none'),
		crowns: Number(outcome === 'crown'),
		bestDepth: depth,
		bestScore: score,
	};
	if (grave.practice) return {...records, practice: added(records.practice, own)};
	const graveyard = [grave, ...records.graveyard].slice(0, keptGraves);
	const name = tallyApartOf(grave);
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
