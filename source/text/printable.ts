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
