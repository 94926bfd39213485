import {existsSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {ifPossible} from './folder.js';
import type {Records} from './records.js';

/** What the disk has refused, and still lacks. */
export type Unsaved = {
	/** As in "the disk is full". */
	readonly cause: string;
	/** The plays that the disk has as ranked and under way, and that have gone on here. Their secrets must be kept. */
	readonly atStake: readonly string[];
};

export const withheldSeed = 'withheld until the run is saved';

export function withoutSeeds(records: Records, seeds: readonly string[]): Records {
	const masked = <Grave extends {readonly seed: string}>(graves: readonly Grave[]): Grave[] =>
		graves.map(grave => (seeds.includes(grave.seed) ? {...grave, seed: withheldSeed} : grave));
	if (seeds.length === 0) return records;
	const {dungeon, delve} = records;
	return {
		...records,
		dungeon: {...dungeon, graveyard: masked(dungeon.graveyard)},
		delve: {...delve, graveyard: masked(delve.graveyard)},
	};
}

function markOf(folder: string, id: string): string {
	return path.join(folder, `.spoilt-${id}`);
}

/**
 * A full disk still takes an empty file. This one says that a play ended, or lost its rank, beyond what the session has
 * of it, so that it cannot come back ranked with its mines known.
 */
export function markSpoilt(folder: string, id: string, isMarked: boolean): void {
	ifPossible(() => (isMarked ? writeFileSync(markOf(folder, id), '') : rmSync(markOf(folder, id), {force: true})));
}

export function isSpoilt(folder: string, id: string): boolean {
	return existsSync(markOf(folder, id));
}
