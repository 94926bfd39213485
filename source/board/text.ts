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
export function quoted(text: string, longest = 60): string {
	const shown = text.length > longest ? `${text.slice(0, longest - 3)}...` : text;
	return `"${printable(shown)}"`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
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
