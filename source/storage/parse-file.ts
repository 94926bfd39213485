import * as v from 'valibot';
import {
	type Chain,
	isKnownVersion,
	isNewerVersion,
	type JsonObject,
	migrated,
	versionOf,
} from '../formats/migration.js';
import {type TypedJson, typedJson} from '../formats/typed-json.js';
import {quoted, shortened} from '../text/printable.js';
import {type Salvage, salvageWith} from './salvage.js';

export type StoredFormat<Value> = {
	readonly name: string;
	readonly migrations: Chain;
	/** People write it themselves, and need not give a version. */
	readonly isEdited?: true;
	/** Must accept an empty object, which gives the value of a fresh install. */
	readonly schema: (salvage: Salvage) => v.GenericSchema<unknown, Value>;
};

/**
 * A "broken" file is not even JSON; a "damaged" one is, but holds something that it should not. An "older" one is
 * whole, and was migrated as it was read.
 */
export type Health = 'whole' | 'older' | 'newer' | 'damaged' | 'broken';

export type ParsedFile<Value> = {
	readonly value: Value;
	readonly health: Health;
	/** Where it first goes wrong, and how, if that is known. */
	readonly place?: string | undefined;
};

/** Parses JSON, or as much as can be read of it. The tolerant parser is far slower, so a launch does without it. */
export function readableJson(text: string): TypedJson {
	try {
		return {value: JSON.parse(text)};
	} catch {
		return typedJson(text);
	}
}

const versionFault = `${quoted('version')} (it must be a whole number, without quotes)`;

/** The first part that the schema did not keep as it was written. */
function firstRefused(written: JsonObject, value: object): string | undefined {
	const refused = Object.entries(value).find(
		([key, kept]) => key in written && JSON.stringify(kept) !== JSON.stringify(written[key]),
	);
	return refused && `${quoted(refused[0])} (it cannot be ${shortened(JSON.stringify(written[refused[0]]), 24)})`;
}

/** All that is readable in a stored file's text, whatever that text is. */
export function parseFile<Value extends object>(format: StoredFormat<Value>, text: string): ParsedFile<Value> {
	const {value: parsed, fault} = readableJson(text);
	const isObject = typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed);
	const {migrations} = format;
	const implied = format.isEdited && isObject ? 1 : undefined;
	const {version = implied, ...written}: JsonObject = isObject ? {...parsed} : {};
	const isKnown = isKnownVersion(migrations, version);
	const isNewer = isNewerVersion(migrations, version);
	const parts = isNewer ? written : migrated(migrations, written, isKnown ? version : 1);
	let isDamaged = false;
	const salvage = salvageWith(() => {
		isDamaged = true;
	});
	const value = v.parse(format.schema(salvage), parts);
	if (isNewer) return {value, health: 'newer'};
	if (fault) return {value, health: 'broken', place: fault};
	if (!isKnown) return {value, health: 'damaged', place: isObject ? versionFault : 'its start (it must begin with {)'};
	const stray = Object.keys(parts).find(key => !Object.hasOwn(value, key));
	if (stray !== undefined) return {value, health: 'damaged', place: `${quoted(stray, 24)} (no such name is known)`};
	if (isDamaged) return {value, health: 'damaged', place: format.isEdited && firstRefused(parts, value)};
	return {value, health: version === versionOf(migrations) ? 'whole' : 'older'};
}
