import type {CodexEntry, CodexSection} from '../../app/reader/codex.js';
import {captioned, sketch} from '../../app/views/pages/drawings.js';
import {type Block, prose} from '../../app/views/pages/page.js';
import {aside, cardGrid, type PageCard, spaced} from '../../app/views/pages/sheet.js';
import {patternBoard} from '../../app/views/previews/samples.js';
import type {Size} from '../../board/grid.js';
import {patterns} from '../../solver/sums/patterns/list.js';
import type {Pattern} from '../../solver/sums/patterns/pattern.js';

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

/** With rows to fill it is drawn large, and its marks are explained. */
function patternCard({id, name, text, example}: CodexEntry, height: number): PageCard {
	const board = patternBoard(patterns.find(pattern => pattern.id === id)?.picture ?? []);
	const words = (width: number): Block =>
		spaced(prose(width, text), aside(height > 0 ? (example?.text ?? '') : '', width));
	const roomIn = (width: number): Size => (width < 50 ? {width, height: height - 7} : {width: width / 2, height});
	return {
		title: name,
		note: id === name.toLowerCase() ? undefined : id,
		body: width => captioned(sketch(board, {room: roomIn(width), isBare: true}), words, width),
	};
}

export const codex: readonly CodexSection[] = [
	{
		type: 'pattern',
		title: 'Patterns',
		entries: () => patterns.map(entryOf),
		drawn: (entries, width) =>
			cardGrid(
				entries.map(entry => patternCard(entry, 0)),
				width,
				37,
			),
		card: patternCard,
	},
];
