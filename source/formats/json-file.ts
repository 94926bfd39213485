import * as v from 'valibot';
import {printable} from '../board/text.js';
import {faultAt, lastLineNumber, lineNumberAt} from './lines.js';

/** What marks one of our own files: `format` tells it from the others, and `version` from those of a later release. */
export type Stamp = {readonly format: string; readonly version: number};

export function hasKey(text: string, key: string): boolean {
	return text.trimStart().startsWith('{') && text.includes(`"${key}"`);
}

function lineOfKey(text: string, path: readonly unknown[]): number {
	const index = path.reduce<number>((from, key) => Math.max(from, text.indexOf(`"${key}"`, from)), text.indexOf('{'));
	return lineNumberAt(text, index);
}

/** V8 gives no position for a character that can begin nothing in JSON. */
function firstStrayIn(text: string): number {
	for (const match of text.matchAll(/"[^"\n]*"|true|false|null|([^\s\d{}[\]:,.eE+-]|,(?=\s*\]))/g)) {
		if (match[1] !== undefined) return match.index;
	}
	return text.indexOf('{');
}

function parseJson(file: string, title: string): unknown {
	// JSON knows no no-break space, which a copy from a web page leaves at the ends of lines.
	const text = file.replaceAll('\u00a0', ' ').trimEnd();
	try {
		return JSON.parse(text);
	} catch (error) {
		const position = Number(/at position (\d+)/.exec((error as Error).message)?.[1] ?? firstStrayIn(text));
		if (!text.endsWith('}') || position >= text.length) throw faultAt(lastLineNumber(text), `the ${title} is cut off`);
		throw faultAt(lineNumberAt(text, position), `the ${title} is not sound JSON from here on`);
	}
}

/** Parses and checks a whole file. With a stamp, a later version is refused before its shape is looked at. */
export function readJson<Value>(
	text: string,
	title: string,
	schema: v.GenericSchema<unknown, Value>,
	stamp?: Stamp,
): Value {
	const data = parseJson(text, title);
	const {version} = data as {version?: unknown};
	if (stamp && version !== stamp.version) {
		const cause =
			typeof version === 'number' && version > stamp.version
				? `the ${title} is of version ${version}, from a newer Minedelve; this one reads version ${stamp.version}`
				: `the ${title} has no version that Minedelve knows`;
		throw faultAt(lineOfKey(text, ['version']), cause);
	}

	const result = v.safeParse(schema, data, {abortEarly: true});
	if (result.success) return result.output;
	const [issue] = result.issues;
	const path = issue.path?.map(step => step.key) ?? [];
	const isOurWording = issue.type === 'check' || issue.type === 'raw_check';
	const cause = isOurWording
		? issue.message
		: `"${path.join('.')}" is ${issue.input === undefined ? 'missing' : 'not valid'}`;
	throw faultAt(lineOfKey(text, path), `the ${title} is damaged, as ${printable(cause)}`);
}
