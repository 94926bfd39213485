import {wrapped} from '../../board/text.js';
import {type Line, paragraphs, type Tone} from '../../state/words.js';
import type {ButtonView} from '../play/play-view.js';

/** A function stands for a line that is built only when it comes into sight. It is no wider than the others. */
export type PageLine = Line | (() => Line);

export function built(line: PageLine): Line {
	return typeof line === 'function' ? line() : line;
}

/** Text to read, already broken to a width. */
export type Page = {
	readonly title: string;
	readonly lines: readonly PageLine[];
	/** Stands beside the text or above it, where there is room. A tombstone has a few short lines carved on it. */
	readonly picture?: {readonly id: string; readonly caption?: readonly string[]} | undefined;
	/** Where it wants others than UP, DOWN and BACK. */
	readonly buttons?: readonly ButtonView[];
};

/** Pages that are built only when they are turned to. */
export type Book = {readonly count: number; readonly pageAt: (index: number) => Page};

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

/** Terms down the left, with their meanings beside them. A term that is too long for its column takes a line alone. */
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

type Row = readonly string[];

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
