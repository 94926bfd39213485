// Building the real string-width's patterns takes a fifth of a launch, and the game's own text is all one column wide.
import {realStringWidth} from './wide-text.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with ESC.
const colourCodes = /\u001B\[[\d;]*m/g;
const narrow = /^[ -~\u00B7\u2026\u2190-\u2193\u2500-\u25C7\u276F]*$/;

export default function stringWidth(text, options) {
	const bare = text.replace(colourCodes, '');
	return narrow.test(bare) ? bare.length : realStringWidth(text, options);
}
