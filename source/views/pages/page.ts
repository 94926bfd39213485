import {wrapped} from '../../board/text.js';
import {type Line, paragraphs, type Tone} from '../../state/words.js';

/** Text to read, already broken to a width. */
export type Page = {readonly title: string; readonly lines: readonly Line[]};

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

/** A grey head over rows, the first column to the left and the rest to the right, spread as far as looks well. */
export function table(head: readonly string[], rows: readonly (readonly string[])[], width: number): Line[] {
	const widths = head.map((title, column) => Math.max(title.length, ...rows.map(row => row[column]?.length ?? 0)));
	const spare = width - widths.reduce((sum, each) => sum + each, 0);
	const gap = ' '.repeat(Math.max(1, Math.min(3, Math.floor(spare / (head.length - 1)))));
	const text = (row: readonly string[]): string =>
		widths
			.map((size, column) => (column === 0 ? (row[0] ?? '').padEnd(size) : (row[column] ?? '').padStart(size)))
			.join(gap);
	return [[{text: text(head), tone: 'grey'}], ...rows.map((row): Line => [{text: text(row)}])];
}
