import {eastAsianWidth} from 'get-east-asian-width';

/** A fault in what the user gave us. Its message is one sentence, fit to show as it is. */
export class InputError extends Error {
	override readonly name = 'InputError';
}

/** Makes outside text safe to show: control codes, and whatever has no sure width in a terminal, become "?". */
export function printable(text: string): string {
	if (/^[ -~]*$/.test(text)) return text;
	return text.normalize().replace(/[\p{C}\p{M}\p{Zl}\p{Zp}\p{Emoji_Presentation}]/gu, '?');
}

/** Outside text, safe and short enough to name in a sentence. */
export function shortened(text: string, longest = 60): string {
	return printable(text.length > longest ? `${text.slice(0, longest - 3)}...` : text);
}

export function quoted(text: string, longest?: number): string {
	return `"${shortened(text, longest)}"`;
}

export function counted(count: number, one: string, many = `${one}${/(?:s|ch|sh|x)$/.test(one) ? 'es' : 's'}`): string {
	return `${count} ${count === 1 ? one : many}`;
}

export function listed(words: readonly string[], last = 'and'): string {
	return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

export type Range = {readonly least: number; readonly most: number};

export function requireInRange(name: string, value: number, {least, most}: Range): void {
	if (!Number.isInteger(value) || value < least || value > most) {
		throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
	}
}

/** Follows each wide character with a NUL for its second cell, so that the text's length is its width on a screen. */
export function inCells(text: string): string {
	return text.replace(/[\u1100-\uffff]/gu, sign => (eastAsianWidth(sign.charCodeAt(0)) === 2 ? `${sign}\0` : sign));
}

/** Breaks text into lines at spaces, and inside a word only when it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
	const line = new RegExp(`\\S.{0,${Math.max(1, width) - 1}}(?=\\s|$)|\\S{1,${Math.max(1, width)}}(?!\\0)`, 'gu');
	return (inCells(text).match(line) ?? []).map(piece => piece.replaceAll('\0', '').trimEnd());
}

/** As a clock shows it: "0:07", "12:34", "1:02:03", and from a hundred hours "99h+". */
export function clockText(seconds: number): string {
	if (seconds >= 100 * 3600) return '99h+';
	const pad = (part: number): string => String(part % 60).padStart(2, '0');
	const minutes = Math.floor(seconds / 60);
	return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/** A result, as players compare them: "47.31s". */
export function timeText(milliseconds: number): string {
	return `${(Math.round(milliseconds) / 1000).toFixed(milliseconds < 1_000_000 ? 2 : 0)}s`;
}
