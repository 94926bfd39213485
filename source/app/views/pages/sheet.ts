import {wrapped} from '../../../text/wrap.js';
import {paragraphs, plainText, type Tone} from '../../words.js';
import {inRows, shares} from '../shares.js';
import {type Block, built, type Definition, type PageLine, type Piece, type Strip} from './page.js';

export const gap = (width: number): Piece => ({text: ' '.repeat(Math.max(0, width))});

/** The line, changed when it is first looked at. */
function changed(line: PageLine, change: (strip: Strip) => Strip): PageLine {
	let strip: Strip | undefined;
	return () => (strip ??= change(built(line)));
}

function padded(strip: Strip, width: number): Strip {
	return [...strip, gap(width - plainText(strip).length)];
}

/** A block of a known height, which is built only when a line of it comes into sight. */
export function deferred(height: number, build: () => Block): Block {
	let block: Block | undefined;
	return Array.from({length: height}, (_, row) => () => {
		block ??= build();
		return built(block[row] ?? []);
	});
}

export function centredAcross(block: Block, width: number): Block {
	return block.map(line => changed(line, strip => [gap((width - plainText(strip).length) >> 1), ...strip]));
}

/** With blank lines above and below, to make up a height. */
export function centredDown(block: Block, height: number): Block {
	const above = Math.max(0, (height - block.length) >> 1);
	return Array.from({length: Math.max(height, block.length)}, (_, row) => block[row - above] ?? []);
}

/** One under another, with a blank line between. */
export function spaced(...blocks: readonly Block[]): Block {
	return blocks.flatMap(block => (block.length > 0 ? [[], ...block] : [])).slice(1);
}

export type Column = readonly [block: Block, width: number];

export function beside(columns: readonly Column[], between = 2): Block {
	return Array.from({length: Math.max(0, ...columns.map(([block]) => block.length))}, (_, row) =>
		changed([], () =>
			columns.flatMap(([block, width], at) => [gap(at > 0 ? between : 0), ...padded(built(block[row] ?? []), width)]),
		),
	);
}

/** The widths of as many columns as fit, up to `most`. */
function columnsIn(width: number, least: number, most = width): number[] {
	return shares(width, Math.max(1, Math.min(most, Math.floor((width + 2) / (least + 2)))));
}

/** Items in rows of as many as fit. */
export function itemRows<Item>(
	items: readonly Item[],
	{width, least}: {readonly width: number; readonly least: number},
	blockOf: (item: Item, width: number) => Block,
): Block[] {
	const widths = columnsIn(width, least, items.length);
	const columnOf = (item: Item, at: number): Column => [blockOf(item, widths[at] ?? 0), widths[at] ?? 0];
	return inRows(items, widths.length).map(row => beside(row.map(columnOf)));
}

export type PageCard = {
	readonly title?: string | undefined;
	readonly tone?: Tone | undefined;
	readonly ink?: string | undefined;
	/** At the right of the title, if it fits. */
	readonly note?: string | undefined;
	readonly body: (width: number) => Block;
};

function headOf({title = '', tone = 'yellow', ink, note = ''}: PageCard, width: number): Strip {
	const name = ` ${title.slice(0, width - 2)} `;
	const aside = note !== '' && name.length + note.length + 2 <= width ? ` ${note} ` : '';
	return [
		{text: name, tone, ink, strong: true, ground: 'head'},
		{...gap(width - name.length - aside.length), ground: 'rule'},
		{text: aside, tone: 'grey', ground: 'head'},
	];
}

/** A card of a width. Its body is made longer if the whole would be less than `height`. */
export function cardBlock(card: PageCard, width: number, height = 0, body = card.body(width - 2)): Block {
	const head = card.title === undefined ? [] : [headOf(card, width)];
	const onCard = (strip: Strip): Strip => padded([gap(1), ...strip], width).map(piece => ({ground: 'body', ...piece}));
	const rows = Array.from({length: Math.max(body.length, height - head.length - 1)}, (_, row) => body[row] ?? []);
	return [...head, ...rows.map(line => changed(line, onCard)), [{...gap(width), ground: 'edge'}]];
}

type Laid = {readonly card: PageCard; readonly body: Block};

function heightOf(pile: readonly Laid[]): number {
	return pile.reduce((sum, {card, body}) => sum + body.length + 1 + Number(card.title !== undefined), 0);
}

/** Cut into so many piles, in order, so that the tallest is as short as can be. */
function piled(cards: readonly Laid[], count: number): (readonly Laid[])[] {
	if (count === 1) return [cards];
	const tallest = (piles: readonly (readonly Laid[])[]): number => Math.max(...piles.map(heightOf));
	return Array.from({length: cards.length - count + 1}, (_, at) => [
		cards.slice(0, at + 1),
		...piled(cards.slice(at + 1), count - 1),
	]).reduce((best, piles) => (tallest(piles) <= tallest(best) ? piles : best));
}

/** A few cards down as many columns as fit, as a newspaper is read. The columns end level. */
export function cardColumns(cards: readonly PageCard[], width: number, least = width): Block {
	const widths = columnsIn(width, least, cards.length);
	const piles = piled(
		cards.map(card => ({card, body: card.body(Math.min(...widths) - 2)})),
		widths.length,
	);
	const height = Math.max(...piles.map(heightOf));
	return beside(
		piles.map((pile, at): Column => {
			const own = widths[at] ?? 0;
			const lastHeight = height - heightOf(pile.slice(0, -1));
			return [pile.flatMap(laid => cardBlock(laid.card, own, laid === pile.at(-1) ? lastHeight : 0, laid.body)), own];
		}),
	);
}

/** Cards in their order, in rows that are each of one height. */
export function cardGrid(cards: readonly PageCard[], width: number, least: number): Block {
	const widths = columnsIn(width, least);
	return inRows(cards, widths.length).flatMap(own => {
		const taken = widths.slice(0, own.length).reduce((sum, each) => sum + each + 2, -2);
		return cardColumns(own, taken, least);
	});
}

export function aside(text: string, width: number): Strip[] {
	return text === '' ? [] : paragraphs([{text, tone: 'grey'}], width);
}

/** Terms down the left, with their meanings beside them. A long term runs on into its meaning. */
export function terms(entries: readonly Definition[], width: number): Strip[] {
	const most = width < 66 ? 14 : 20;
	const lengths = entries.map(([term]) => term.length + 2).filter(length => length <= most);
	// Where most would not fit a column, none has one.
	const column = lengths.length * 3 >= entries.length * 2 ? Math.max(2, ...lengths) : 2;
	return entries.flatMap(([term, meaning, tone = 'cyan']) => {
		const lead = `${term}  `.padEnd(column);
		const filler = '_'.repeat(Math.max(0, lead.length - column - 1));
		const lines = wrapped(lead.length > column ? `${filler} ${meaning}` : meaning, width - column);
		return lines.map(
			(text, index): Strip =>
				index > 0
					? [gap(column), {text}]
					: [{text: lead, tone, strong: true}, {text: text.slice(lead.length - column)}],
		);
	});
}

/** A card of terms, unless there are none. */
export function termCard(title: string, entries: readonly Definition[]): PageCard[] {
	return entries.length > 0 ? [{title, body: width => terms(entries, width)}] : [];
}
