import {patterns} from '../../solver/sums/patterns/list.js';
import type {Pattern} from '../../solver/sums/patterns/pattern.js';
import {type CodexEntry, type CodexSection, codexSections} from '../delve/codex.js';

export function pictureLines({picture}: Pattern): string[] {
	return picture.map(row => [...row].join(' '));
}

function entryOf(pattern: Pattern): CodexEntry {
	const {id, name, text, picture, by} = pattern;
	const key = {S: 'S is safe', M: 'M is a mine', F: 'F is a known mine'};
	const used = Object.entries(key).flatMap(([sign, meaning]) => (picture.join('').includes(sign) ? meaning : []));
	const caption = `${by === 'count' ? 'With one mine left, ' : ''}${used.join('; ')}.`;
	return {id, name, text, example: {picture: pictureLines(pattern), text: caption}};
}

/** All that the codex lists: the content, and after it the patterns of the classic game. */
export function wholeCodex(): CodexSection[] {
	return [...codexSections, {type: 'pattern', title: 'Patterns', entries: () => patterns.map(entryOf)}];
}
