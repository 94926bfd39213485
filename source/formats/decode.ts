import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';

const endOfFileMark = '\u001a';

/** A file's text, with "\n" for every kind of line end, and no invisible marks or code fences; empty if binary. */
export function textOf(bytes: Uint8Array): string {
	// The web's "decode": UTF-8, unless a byte-order mark says UTF-16.
	const text = legacyHookDecode(bytes);
	const startsAsBinary = [...text.slice(0, 4)].some(character => character < '\t');
	if (startsAsBinary) return '';
	const body = text.endsWith(endOfFileMark) ? text.slice(0, -1) : text;
	return body
		.replace(/\r\n?/g, '\n')
		.replace(/[\ufeff\u200b\u200e\u200f\u2060]/g, '')
		.replace(/^```[a-z]* *$/gm, '');
}
