import {eastAsianWidth} from 'get-east-asian-width';

/** Follows each wide character with a NUL for its second cell, so that the text's length is its width on a screen. */
export function inCells(text: string): string {
	return text.replace(/[\u1100-\uffff]/gu, sign => (eastAsianWidth(sign.charCodeAt(0)) === 2 ? `${sign}\0` : sign));
}

/** Breaks text into lines at spaces, and inside a word only when it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
	const line = new RegExp(`\\S.{0,${Math.max(1, width) - 1}}(?=\\s|$)|\\S{1,${Math.max(1, width)}}(?!\\0)`, 'gu');
	return (inCells(text).match(line) ?? []).map(piece => piece.replaceAll('\0', '').trimEnd());
}
