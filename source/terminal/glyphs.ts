import {eastAsianWidthType} from 'get-east-asian-width';

/**
 * The characters that a terminal shows in one column: all of them, those of the Linux console's fonts, all but those of
 * ambiguous width (which a terminal set up for Chinese, Japanese or Korean may draw in two), or 7-bit ones.
 */
export type Repertoire = 'full' | 'console' | 'unambiguous' | 'ascii';

/** Every symbol that the screens draw. Beneath each is what stands for it on the console, and then in ASCII. */
const [ownGlyphs, onConsole, inAscii] = [
	'·■█▄▀─━│╭╮╰╯┤┼▲▼◀▶❯…←→↑↓♥♡◆◇▌▕▁░▒▓▔┏┓┗┛┃║▐▘▝┌┐└┘★',
	'·■███──│┌┐└┘┤┼▲▼<>>.←→↑↓*-*-││_░▒█_┌┐└┘│║│##┌┐└┘*',
	'.####-=|++++++^v<>>.<>^v*-*-||_:+#_++++||###++++*',
];

/** Terminals differ in which ambiguous characters they widen, so this has one of each kind. */
export const widthSample = '·─█▀■▲★→…♥';

export function isOwnGlyph(character: string): boolean {
	return ownGlyphs.includes(character);
}

/** The character itself if the terminal can show it, and otherwise the nearest that it can. */
export function fitted(character: string, repertoire: Repertoire): string {
	if (repertoire === 'full' || character <= '~') return character;
	const standIn = (repertoire === 'console' ? onConsole : inAscii)[ownGlyphs.indexOf(character)];
	if (standIn) return standIn;
	if (repertoire === 'ascii') return '?';
	// What is left is a player's text, such as the name of a file. A console has the letters of its own language.
	if (repertoire === 'console') return /[\p{L}\p{N}]/u.test(character) ? character : '?';
	if (eastAsianWidthType(character.codePointAt(0) ?? 0) !== 'ambiguous') return character;
	return /^[a-z]/i.exec(character.normalize('NFD'))?.[0] ?? '?';
}

/** The nearest 7-bit text. */
export function asciiText(text: string): string {
	return text.replace(/[^\n -~]/gu, character => (character > '~' ? fitted(character, 'ascii') : '?'));
}
