import type {Size} from '../../../board/grid.js';
import {type Line, paragraphs, type Span, type Tone} from '../../words.js';
import type {ButtonView, Place} from '../play/play-view.js';
import type {SmallBoard} from '../play/small-board.js';

/** What a page shows besides words. Each is drawn as large as its size allows. */
export type Drawing = Size &
	(
		| {readonly kind: 'picture'; readonly id: string; readonly caption?: readonly string[] | undefined}
		| {readonly kind: 'numeral'; readonly text: string; readonly tone: Tone}
		| ({readonly kind: 'board'} & SmallBoard)
		/** A stretch of a biome, with someone standing in it. Without a place it lies in the dark. */
		| {readonly kind: 'land'; readonly place?: Place | undefined; readonly id?: string | undefined}
	);

export type Piece = Span & {
	/** It is part of a card: of its heading, the rule after that, its body or its lower edge. */
	readonly ground?: 'head' | 'rule' | 'body' | 'edge' | undefined;
	/** A place's own colour, "#rrggbb", in place of a tone. */
	readonly ink?: string | undefined;
	/** It only repeats a figure, so print leaves it blank. */
	readonly isBar?: boolean;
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

export function prose(width: number, ...sentences: readonly string[]): Line[] {
	return paragraphs(
		sentences.map(text => ({text})),
		width,
	);
}

export type Definition = readonly [term: string, meaning: string, tone?: Tone];

export type Row = readonly string[];
