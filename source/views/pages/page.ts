import type {Size} from '../../board/grid.js';
import {wrapped} from '../../board/text.js';
import {type Line, paragraphs, type Span, type Tone} from '../../state/words.js';
import type {TileWindow} from '../play/board-view.js';
import type {ButtonView, Place} from '../play/play-view.js';

/** What a page shows besides words. Each is drawn as large as its size allows. */
export type Drawing = Size &
	(
		| {readonly kind: 'picture'; readonly id: string; readonly caption?: readonly string[] | undefined}
		| {readonly kind: 'numeral'; readonly text: string; readonly tone: Tone}
		| {
				readonly kind: 'board';
				readonly window: TileWindow;
				readonly cell: Size;
				readonly isBare: boolean;
				readonly place?: Place | undefined;
		  }
		/** A stretch of a biome, with someone standing in it. Without a place it lies in the dark. */
		| {readonly kind: 'land'; readonly place?: Place | undefined; readonly id?: string | undefined}
	);

export type Piece = Span & {
	/** It is part of a card: of its heading, the rule after that, its body or its lower edge. */
	readonly ground?: 'head' | 'rule' | 'body' | 'edge' | undefined;
	/** A place's own colour, "#rrggbb", in place of a tone. */
	readonly ink?: string | undefined;
	/** Its text only keeps room for this row of a drawing, so drawings are laid out and scrolled as words are. */
	readonly inlay?: {readonly drawing: Drawing; readonly row: number};
};

export type Strip = readonly Piece[];

/** A function stands for a line that is built only when it comes into sight. */
export type PageLine = Strip | (() => Strip);
export type Block = readonly PageLine[];

export function built(line: PageLine): Strip {
	return typeof line === 'function' ? line() : line;
}

export type PageButton = ButtonView & {readonly shortLabel?: string};

/** The reader makes it move by as many lines as are in sight. */
export const downButton: ButtonView = {label: 'DOWN', action: {type: 'scroll', lines: 1}};

/** Something to read, already broken to a width. */
export type Page = {
	readonly title: string;
	readonly lines: Block;
	/** Where it wants others than UP, DOWN and BACK. A page of a book has one, beside those that turn it. */
	readonly buttons?: readonly PageButton[];
};

export const blankLine: Line = [];

export function heading(text: string): Line {
	return [{text, tone: 'yellow', strong: true}];
}

export function prose(width: number, ...sentences: readonly string[]): Line[] {
	return paragraphs(
		sentences.map(text => ({text})),
		width,
	);
}

export type Definition = readonly [term: string, meaning: string, tone?: Tone];

/** For print: terms down the left, with their meanings beside them. A term that is too long for its column takes a line alone. */
export function definitions(entries: readonly Definition[], width: number): Line[] {
	const column = Math.min(Math.floor(width / 3), Math.max(...entries.map(([term]) => term.length)) + 2);
	return entries.flatMap(([term, meaning, tone = 'cyan']) => {
		const isAlone = term.length >= column;
		const lines = wrapped(meaning, width - column).map(
			(text, index): Line => [{text: (index === 0 && !isAlone ? term : '').padEnd(column), tone, strong: true}, {text}],
		);
		return isAlone ? [[{text: term, tone, strong: true}], ...lines] : lines;
	});
}

export type Row = readonly string[];

/** The first column goes to the left and the rest to the right, spread as far as looks well. */
function rowWriter(head: Row, rows: readonly Row[], width: number): (row: Row) => string {
	const widths = head.map((title, column) => Math.max(title.length, ...rows.map(row => row[column]?.length ?? 0)));
	const spare = width - widths.reduce((sum, each) => sum + each, 0);
	const gap = ' '.repeat(Math.max(1, Math.min(3, Math.floor(spare / (head.length - 1)))));
	return row =>
		widths
			.map((size, column) => (column === 0 ? (row[0] ?? '').padEnd(size) : (row[column] ?? '').padStart(size)))
			.join(gap);
}

/** For any number of items. Only the `widest` of them are looked at before their rows are shown. */
export function longTable<Item>(
	head: Row,
	{items, widest}: {readonly items: readonly Item[]; readonly widest: readonly Item[]},
	rowOf: (item: Item) => Row,
	width: number,
): PageLine[] {
	const text = rowWriter(head, widest.map(rowOf), width);
	return [[{text: text(head), tone: 'grey'}], ...items.map(item => (): Line => [{text: text(rowOf(item))}])];
}

export function table(head: Row, rows: readonly Row[], width: number): PageLine[] {
	return longTable(head, {items: rows, widest: rows}, row => row, width);
}
