// Building the real string-width's patterns takes a fifth of a launch, and the game's own text is all one column wide.
import {colourCodes, narrow} from './narrow-text.js';

export default function stringWidth(text, options) {
	const bare = text.replace(colourCodes, '');
	return narrow.test(bare) ? bare.length : require('./string-width-real.js').default(text, options);
}
