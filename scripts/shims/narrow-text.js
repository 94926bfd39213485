// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with ESC.
export const colourCodes = /\u001B\[[\d;]*m/g;
/** Text in which each character is one column wide, as all of the game's own is. */
export const narrow = /^[ -~\u00B7\u2026\u2190-\u2193\u2500-\u25C7\u2661\u2665\u276F]*$/;
