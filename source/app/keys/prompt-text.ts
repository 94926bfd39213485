import {printable} from '../../text/printable.js';

const ellipsis = '\u2026';
const longHex = /(?<=[\da-f]{8})[\da-f]{56,}/i;

/** The prompt shows the bulk of a long game ID as one character, which is moved over and deleted as one. */
export function folded(text: string): string {
	return text.replace(longHex, ellipsis);
}

/** The whole text, once its folded form has been edited. */
export function unfolded(edited: string, before: string): string {
	const [bulk] = longHex.exec(before) ?? [];
	return bulk ? edited.replace(ellipsis, bulk) : edited;
}

/** The first line of a paste, and the rest of a game ID that a mail program has wrapped. */
export function pastedLine(pasted: string): string {
	const [first = '', ...others] = pasted
		.trim()
		.split(/[\r\n]+/)
		.map(line => line.trim());
	const end = /[\da-f]{16}$/i.test(first) ? others.findIndex(line => !/^[\da-f]+$/i.test(line)) : 0;
	return printable(first + (end < 0 ? others : others.slice(0, end)).join(''));
}
