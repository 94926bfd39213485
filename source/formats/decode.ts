const endOfFileMark = '\u001a';

function encodingOf([first, second, third, fourth]: Uint8Array): string {
	if ((first === 0xff && second === 0xfe) || (second === 0 && fourth === 0)) return 'utf-16le';
	if ((first === 0xfe && second === 0xff) || (first === 0 && third === 0)) return 'utf-16be';
	return 'utf-8';
}

function decode(bytes: Uint8Array): string {
	const encoding = encodingOf(bytes);
	if (encoding !== 'utf-8') return new TextDecoder(encoding).decode(bytes);
	// In an 8-bit code page only ASCII and the no-break space matter to us: the rest is in titles and players' names.
	const text = new TextDecoder().decode(bytes);
	return text.includes('\ufffd')
		? Buffer.from(bytes)
				.toString('latin1')
				.replace(/^\xef\xbb\xbf/, '')
		: text;
}

/** A file's text, with "\n" for every kind of line end, and no invisible marks or code fences; empty if binary. */
export function textOf(bytes: Uint8Array): string {
	const text = decode(bytes);
	const startsAsBinary = [...text.slice(0, 4)].some(character => character < '\t');
	if (startsAsBinary) return '';
	const body = text.endsWith(endOfFileMark) ? text.slice(0, -1) : text;
	return body
		.replace(/\r\n?/g, '\n')
		.replace(/[\ufeff\u200b\u200e\u200f\u2060]/g, '')
		.replace(/^```[a-z]* *$/gm, '');
}
