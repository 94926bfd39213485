// Ink works out the change of style between every two characters of a frame, though nearly all are plain spaces.
import {ansiCodesToString, diffAnsiCodes} from '@alcalzone/ansi-tokenize';

export {styledCharsFromTokens, tokenize} from '@alcalzone/ansi-tokenize';

function isSameStyle(one, other) {
	return one.length === other.length && one.every(({code}, index) => code === other[index].code);
}

export function styledCharsToString(characters) {
	let text = '';
	let current = [];
	for (const {styles, value} of [...characters, {styles: [], value: ''}]) {
		if (!isSameStyle(current, styles)) text += ansiCodesToString(diffAnsiCodes(current, styles));
		current = styles;
		text += value;
	}
	return text;
}
