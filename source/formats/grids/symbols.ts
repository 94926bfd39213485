/** Stands for a safe cell that shows no number, in a grid that has no other way to write one. */
export const blank = '_';
const unknown = '?';

const numberNames = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const mineName = /^(?:bomb|boom|collision|firecracker|mine|explosion)$/;
const blankName = /^(?:(?:white|black|blue|green|large_blue|large_green)_\w*square|blank|empty|safe)$/;

/** The cell that a word stands for, as in ":bomb:" or in a list of words. */
export function cellNamed(word: string): string | undefined {
	const name = word.toLowerCase();
	if (numberNames.includes(name)) return String(numberNames.indexOf(name));
	if (mineName.test(name)) return '*';
	return blankName.test(name) ? blank : undefined;
}

/** Spells the cells of chats and word processors in ASCII, a character each, and takes off what hides them as spoilers. */
export function inAscii(line: string): string {
	if (/^[.*#\d]*$/.test(line)) return line;
	return line
		.replace(/<a?(:\w+:)\d+>/g, '$1')
		.replace(/\|\||>!|!<|\[\/?spoiler\]|\ufe0f|\ufe0e|\u20e3|\\(?=[*_.#])/giu, '')
		.replace(/:([a-z][\w]{1,30}):/gi, (_, name: string) => cellNamed(name) ?? unknown)
		.replace(/[\u{1f4a3}\u{1f4a5}\u{1f9e8}\u2217\u2731\u2733]/gu, '*')
		.replace(/[\u2b1b\u2b1c\u25a1\u25ab\u25fb-\u25fe\u{1f7e6}\u{1f7e9}\u{1f532}\u{1f533}]/gu, blank)
		.replaceAll('\u00b7', '.')
		.normalize('NFKC');
}
