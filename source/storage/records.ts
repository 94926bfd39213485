import * as v from 'valibot';
import {recordsMigrations} from './migrations/chains.js';
import type {StoredFormat} from './parse-file.js';
import {storedParts} from './registry.js';
import {idSchema} from './salvage.js';
import type {RecordsSection} from './sections/section.js';
import {idOf, type Play} from './session.js';

/** Each mode adds its sections in its mode.ts. */
export interface Records {
	/** Ids of the latest plays counted, so that one which was cut off between two writes counts once. */
	readonly counted: readonly string[];
}

type Key = Exclude<keyof Records, 'counted'>;
export type RecordsSections = {readonly [Name in Key]: RecordsSection<Records[Name]>};

export const rememberedIds = 200;

function eachSection<Result>(work: (section: RecordsSection<unknown>, key: Key) => Result): Record<Key, Result> {
	const results = Object.entries(storedParts().sections).map(([key, section]) => [
		key,
		work(section as RecordsSection<unknown>, key as Key),
	]);
	return Object.fromEntries(results);
}

export function withPlay(records: Records, play: Play, date: string): Records {
	if (records.counted.includes(idOf(play))) return records;
	const parts = eachSection((section, key) => section.withPlay(records[key], play, date));
	return {...records, ...parts, counted: [idOf(play), ...records.counted].slice(0, rememberedIds)} as Records;
}

export function withoutSeeds(records: Records, seeds: readonly string[]): Records {
	if (seeds.length === 0) return records;
	return {
		...records,
		...eachSection((section, key) => section.withoutSeeds?.(records[key], seeds) ?? records[key]),
	} as Records;
}

export function replayIdsIn(records: Records): Set<string> {
	return new Set(Object.values(eachSection((section, key) => [...(section.replayIds?.(records[key]) ?? [])])).flat());
}

export const recordsFormat: StoredFormat<Records> = {
	name: 'records',
	migrations: recordsMigrations,
	schema: salvage => {
		const parts = eachSection(section => section.schema(salvage));
		const entries = {...parts, counted: salvage.list(idSchema())};
		return (storedParts().isComplete ? v.object(entries) : v.looseObject(entries)) as v.GenericSchema<unknown, Records>;
	},
};
