import type {AppState} from '../../app-state.js';
import {type Block, type Page, prose} from '../../views/pages/page.js';
import {cardBlock, cardColumns, type PageCard, spaced, termCard} from '../../views/pages/sheet.js';
import {paragraphs} from '../../words.js';
import {presentFloor, runInHand} from '../front.js';

export function legendPage(state: AppState, width: number): Page {
	const {reading, kinds, laws} = presentFloor(state);
	const cards: PageCard[] = [
		{title: 'Reading the map', body: inner => prose(inner, reading)},
		...termCard('Kinds of room', kinds),
		{title: 'How this floor is laid', body: inner => spaced(...laws.map(text => prose(inner, text)))},
	];
	return {title: 'Legend', lines: cardColumns(cards, width, 37)};
}

export function logPage(state: AppState, width: number): Page {
	const messages = runInHand(state).play.log.toReversed();
	const body = (inner: number): Block =>
		(messages.length > 0 ? messages : ['Nothing has happened yet.']).flatMap((text, age) =>
			paragraphs([{text, strong: age === 0}], inner - 2).map((line, row) => [
				{text: row > 0 ? '  ' : age === 0 ? '❯ ' : '· ', tone: 'yellow'} as const,
				...line,
			]),
		);
	return {title: 'Messages, the latest first', lines: cardBlock({body}, width)};
}
