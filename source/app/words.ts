import type {Tone} from '../text/tone.js';
import {wrapped} from '../text/wrap.js';

export type {Tone};

export type Span = {
	readonly text: string;
	readonly tone?: Tone | undefined;
	readonly strong?: boolean;
	/** What it is, for code that must know: why nothing was done, help that was asked for, or the news of a success. */
	readonly kind?: 'refusal' | 'hint' | 'success' | 'news' | 'proof' | undefined;
	/** A scoreboard shows the same, so it is said only where there is none. */
	readonly isOnScoreboard?: boolean;
	/** It is one of a series, such as the steps of a proof, which must all begin in one place whatever their lengths. */
	readonly isStep?: boolean;
	/** Ever shorter wordings, for want of room. An empty one leaves it out. */
	readonly briefs?: readonly string[] | undefined;
};
export type Line = readonly Span[];

/** Each span as a paragraph of its own, broken to a width. */
export function paragraphs(spans: readonly Span[], width: number): Line[] {
	return spans.flatMap(span => wrapped(span.text, width).map(text => [{...span, text}]));
}

/** The spans as they are, and then in each of their shorter wordings. */
export function shortenings(spans: readonly Span[]): (readonly Span[])[] {
	const steps = Math.max(0, ...spans.map(({briefs = []}) => briefs.length));
	const shortened = (step: number): Span[] =>
		spans
			.map(span => ({...span, text: span.briefs?.slice(0, step + 1).at(-1) ?? span.text}))
			.filter(({text}) => text !== '');
	return [spans, ...Array.from({length: steps}, (_, step) => shortened(step))];
}

export function plainText(line: Line): string {
	return line.map(({text}) => text).join('');
}

/** One after another, with a gap between those that are not empty. */
export function joined(lines: readonly Line[], gap = '  '): Line {
	return lines.filter(line => line.length > 0).flatMap((line, index) => (index === 0 ? line : [{text: gap}, ...line]));
}

/** Lays items along lines, with a gap between them, and breaks only between items. */
export function flowed(items: readonly Line[], width: number, gap = '  '): Line[] {
	const lines: Span[][] = [];
	for (const item of items) {
		const last = lines.at(-1);
		if (last && (plainText(last) + gap + plainText(item)).length <= width) last.push({text: gap}, ...item);
		else lines.push([...item]);
	}
	return lines;
}

/** The spans as one paragraph, for when there are not rows enough to give each its own. */
export function runOn(spans: readonly Span[], width: number): Line[] {
	const words = spans.flatMap(span => span.text.split(' ').flatMap(word => paragraphs([{...span, text: word}], width)));
	return flowed(words, width, ' ');
}

export function centred(text: string, width: number): string {
	return text
		.slice(0, width)
		.padStart(Math.floor((width + text.length) / 2))
		.padEnd(width);
}

export function percentText(share: number): string {
	return `${Math.round(share * 100)}%`;
}
