import * as v from 'valibot';
import {printable} from '../text/printable.js';
import {editedJson} from './edited-json.js';
import {faultAt, lastLineNumber, lineNumberAt} from './lines.js';
import {type Chain, isKnownVersion, isNewerVersion, type JsonObject, migrated, versionOf} from './migration.js';

/** What marks one of our own files: `format` tells it from the others, and a version from those of other releases. */
export type Stamp = {readonly format: string; readonly migrations: Chain};

/** The keys with which a file begins. */
export function stamped({format, migrations}: Stamp): {format: string; version: number} {
	return {format, version: versionOf(migrations)};
}

/** Empties the lines that someone has added as comments, so that the others keep their numbers. */
export function withoutComments(text: string): string {
	return text.replace(/^[ \t]*\/\/.*/gm, '');
}

export function hasKey(text: string, key: string): boolean {
	return text.includes(`"${key}"`) && withoutComments(text).trimStart().startsWith('{');
}

function lineOfKey(text: string, path: readonly unknown[]): number {
	const index = path.reduce<number>((from, key) => Math.max(from, text.indexOf(`"${key}"`, from)), text.indexOf('{'));
	return lineNumberAt(text, index);
}

function parseJson(text: string, title: string): unknown {
	const {value, faultIndex} = editedJson(text);
	if (faultIndex === undefined) return value;
	const body = withoutComments(text).trimEnd();
	if (!body.endsWith('}') || faultIndex >= text.trimEnd().length)
		throw faultAt(lastLineNumber(body), `the ${title} is cut off`);
	throw faultAt(lineNumberAt(text, faultIndex), `the ${title} is not sound JSON from here on`);
}

function upToDate(file: JsonObject, text: string, title: string, {migrations}: Stamp): JsonObject {
	const {version} = file;
	if (isKnownVersion(migrations, version)) return migrated(migrations, file, version);
	const cause = isNewerVersion(migrations, version)
		? `the ${title} is of version ${version}, from a newer Minedelve; this one reads version ${versionOf(migrations)}`
		: `the ${title} has no version that Minedelve knows`;
	throw faultAt(lineOfKey(text, ['version']), cause);
}

/** Parses and checks a whole file. With a stamp, an earlier version is migrated first, and a later one refused. */
export function readJson<Value>(
	text: string,
	title: string,
	schema: v.GenericSchema<unknown, Value>,
	stamp?: Stamp,
): Value {
	const file = parseJson(text, title);
	const data = stamp ? upToDate(file as JsonObject, text, title, stamp) : file;
	const result = v.safeParse(schema, data, {abortEarly: true});
	if (result.success) return result.output;
	const [issue] = result.issues;
	const path = issue.path?.map(step => step.key) ?? [];
	const isOurWording = issue.type === 'check' || issue.type === 'raw_check';
	const inCapitals = Object.keys(issue.path?.at(-1)?.input ?? {}).find(key => key.toLowerCase() === path.at(-1));
	const lack = inCapitals ? 'not in small letters' : 'missing';
	const cause = isOurWording
		? issue.message
		: `"${path.join('.')}" is ${issue.input === undefined ? lack : 'not valid'}`;
	throw faultAt(lineOfKey(text, path), `the ${title} is damaged, as ${printable(cause)}`);
}
