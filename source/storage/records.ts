import * as v from 'valibot';
import {recordsMigrations} from './migrations/chains.js';
import type {StoredFormat} from './parse-file.js';
import {idSchema} from './salvage.js';
import {sections} from './sections/list.js';
import type {RecordsSection} from './sections/section.js';
import {idOf, type Play} from './session.js';

type Sections = typeof sections;
type Key = keyof Sections;

export type Records = {readonly [Name in Key]: ReturnType<Sections[Name]['withPlay']>} & {
	/** Ids of the latest plays counted, so that one which was cut off between two writes counts once. */
	readonly counted: readonly string[];
};

export const rememberedIds = 200;

function eachSection<Result>(work: (section: RecordsSection<unknown>, key: Key) => Result): Record<Key, Result> {
	const results = Object.entries(sections).map(([key, section]) => [
		key,
		work(section as RecordsSection<unknown>, key as Key),
	]);
	return Object.fromEntries(results);
}

export function dailyKey(kind: Play['kind']): 'dailyGame' | 'dailyRun' {
	return kind === 'game' ? 'dailyGame' : 'dailyRun';
}

export function withPlay(records: Records, play: Play, date: string): Records {
	if (records.counted.includes(idOf(play))) return records;
	const parts = eachSection((section, key) => section.withPlay(records[key], play, date));
	return {...parts, counted: [idOf(play), ...records.counted].slice(0, rememberedIds)} as Records;
}

export function replayIdsIn(records: Records): Set<string> {
	return new Set(Object.values(eachSection((section, key) => [...(section.replayIds?.(records[key]) ?? [])])).flat());
}

export const recordsFormat: StoredFormat<Records> = {
	name: 'records',
	migrations: recordsMigrations,
	schema: salvage => {
		const parts = eachSection(section => section.schema(salvage));
		return v.object({...parts, counted: salvage.list(idSchema())}) as v.GenericSchema<unknown, Records>;
	},
};
