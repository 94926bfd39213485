import json5 from 'json5';
import {remainsOf} from './edited-json.js';

/** With a fault, the value is as much as could be read. */
export type TypedJson = {readonly value: unknown; readonly fault?: string};

function causeAt(character: string | undefined): string {
	if (character === undefined) return 'it ends too soon';
	if (character === '-') return 'a name with a hyphen needs quotes';
	if (/[\u2018-\u201f]/.test(character)) return 'quotes must be straight';
	return 'a quote, comma or bracket is missing or astray';
}

/** A stored file as people type one: with comments, last commas, single quotes and bare names. */
export function typedJson(text: string): TypedJson {
	try {
		return {value: json5.parse(text)};
	} catch (error) {
		const {lineNumber, columnNumber} = error as {lineNumber: number; columnNumber: number};
		// A line break within quotes is placed at column 0 of the next line.
		const cause = causeAt(columnNumber === 0 ? '\n' : text.split('\n')[lineNumber - 1]?.[columnNumber - 1]);
		const place =
			columnNumber === 0 ? `the end of line ${lineNumber - 1}` : `line ${lineNumber}, column ${columnNumber}`;
		return {value: remainsOf(text), fault: `${place} (${cause})`};
	}
}
