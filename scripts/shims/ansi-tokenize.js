// Ink copies and compares the styles of every character of a frame. Here a run of characters shares one list of them.
import {
	ansiCodesToString,
	diffAnsiCodes,
	reduceAnsiCodesIncremental,
	tokenize as slowTokenize,
} from '@alcalzone/ansi-tokenize';
import {colourCodes, narrow} from './narrow-text.js';

const colourTokens = new Map();

function tokensOfColour(code) {
	if (!colourTokens.has(code)) colourTokens.set(code, slowTokenize(code));
	return colourTokens.get(code);
}

export function tokenize(text) {
	const pieces = text.split(colourCodes);
	if (!narrow.test(pieces.join(''))) return slowTokenize(text);
	const codes = text.match(colourCodes) ?? [];
	return pieces.flatMap((run, index) => [{type: 'run', run}, ...(codes[index] ? tokensOfColour(codes[index]) : [])]);
}

export function styledCharsFromTokens(tokens) {
	const characters = [];
	let styles = [];
	for (const token of tokens) {
		if (token.type === 'ansi') styles = reduceAnsiCodesIncremental(styles, [token]);
		else if (token.type === 'char') characters.push({...token, styles});
		else for (const value of token.run) characters.push({type: 'char', value, fullWidth: false, styles});
	}
	return characters;
}

export function styledCharsToString(characters) {
	let text = '';
	let current = [];
	for (let index = 0; index < characters.length; index++) {
		const {styles, value} = characters[index];
		if (styles !== current && styles.length + current.length > 0) {
			text += ansiCodesToString(diffAnsiCodes(current, styles));
			current = styles;
		}
		text += value;
	}
	return current.length > 0 ? text + ansiCodesToString(diffAnsiCodes(current, [])) : text;
}
