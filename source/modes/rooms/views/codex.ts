import {type CodexPage, codexPages} from '../../../app/reader/contents.js';
import {ruleCard} from '../../../app/room/views/pages.js';
import {captioned, sketch} from '../../../app/views/pages/drawings.js';
import {patternBoard} from '../../../app/views/pages/examples.js';
import {type Block, type Definition, type Page, prose} from '../../../app/views/pages/page.js';
import {aside, type Card, carded, dealt, gridded, levelled, spaced, termCard} from '../../../app/views/pages/sheet.js';
import type {Size} from '../../../board/grid.js';
import {patterns} from '../../../solver/sums/patterns/list.js';
import type {CodexEntry} from '../../delve/codex.js';
import {pieceCards} from '../../delve/views/codex.js';

/** With rows to fill it is drawn large, and its marks are explained. */
function patternCard({id, name, text, example}: CodexEntry, height: number): Card {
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

function sectionBlock({type, title, entries}: CodexPage, width: number): Block {
	if (type === 'pattern')
		return gridded(
			entries.map(entry => patternCard(entry, 0)),
			width,
			37,
		);
	if (type === 'rule' && width >= 100)
		return gridded(
			entries.map(({id}) => ruleCard(id, 0, true)),
			width,
			48,
		);
	const cards = pieceCards(type, entries);
	if (cards) return gridded(cards, width, type === 'hero' ? 48 : 32);
	const brief = ({name, line, text}: CodexEntry & {line?: string}): Definition => [name, line ?? text];
	return dealt(termCard(title, entries.map(brief)), width);
}

export function codexPage({width, height}: Size, index: number): Page {
	const page = codexPages()[index] as CodexPage;
	const {type, title, entry} = page;
	if (!entry) return {title: `Codex: ${title}`, lines: sectionBlock(page, width)};
	const card = type === 'rule' ? ruleCard(entry.id, height - 2) : patternCard(entry, height - 2);
	return {
		title: `Codex: ${entry.name}`,
		lines: carded(card, width, height, levelled(card.body(width - 2), height - 2)),
		...(type === 'rule' && {buttons: [{label: 'LESSON', action: {type: 'rule-lessons', rules: [entry.id]}}]}),
	};
}
