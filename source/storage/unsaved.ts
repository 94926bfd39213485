import {existsSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {ifPossible} from './folder.js';

/** What the disk has refused, and still lacks. */
export type Unsaved = {
	/** As in "the disk is full". */
	readonly cause: string;
	/** The plays that the disk has as ranked and under way, and that have gone on here. Their secrets must be kept. */
	readonly atStake: readonly string[];
};

export const withheldSeed = 'withheld until the run is saved';

export function withoutGraveSeeds<Value extends {readonly graveyard: readonly {readonly seed: string}[]}>(
	value: Value,
	seeds: readonly string[],
): Value {
	return {
		...value,
		graveyard: value.graveyard.map(grave => (seeds.includes(grave.seed) ? {...grave, seed: withheldSeed} : grave)),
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
