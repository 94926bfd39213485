import type {BoxProps} from 'ink';
import type {ReactNode} from 'react';
import {isToldIn, type PanelPart, type PlayView} from '../../app/views/play/play-view.js';
import {type Line, paragraphs, type Span} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import type {Pen} from '../../terminal/surface.js';
import {Painting} from '../canvas.js';
import type {Look} from '../look.js';
import {type Painted, paintPanel, stacked, written} from '../painted.js';
import type {Target} from '../stage.js';
import {shifted} from '../strokes.js';
import {cutShort} from '../writing.js';
import {noteLines, withFullNotes} from './notes.js';
import {headLines, type PanelColumn, packOf, portraitsOf, wordingsOf} from './panel-parts.js';

type PanelContent = Partial<Pick<PlayView, 'notes' | 'monsters' | 'place'>> & {
	readonly parts: readonly PanelPart[];
	/** What had no room under the grid. */
	readonly speech?: readonly Span[];
	/** It stands at the left of the grid. */
	readonly isLeft?: boolean;
};

/** A part, with its wordings from the least to the fullest, and what is shown of it so far. */
type Section = {
	readonly part: PanelPart;
	readonly versions: readonly Painted[];
	picture?: Painted | undefined;
	words?: Painted | undefined;
};

/** Where what is needed does not fit, the notes come before all else, as fully as the rows allow. */
function crampedLines(
	{notes = [], speech = []}: PanelContent,
	needed: Line[],
	width: number,
	rows: number,
): readonly Line[] {
	const live = notes.filter(note => !note.instead);
	if (needed.length === rows || live.length === 0) return cutShort(needed, rows, width, ' …');
	const least = live.filter(({briefs}) => !briefs).length;
	const wordings = [...live.keys(), live.length]
		.slice(least)
		.map(count => [
			...withFullNotes(live, count).flatMap(note => noteLines(note, width)),
			...paragraphs(speech, width),
		]);
	return wordings.findLast(lines => lines.length <= rows) ?? cutShort(wordings[0] ?? [], rows, width, ' …');
}

/** The message, the rule and the figures that play depends on are always shown. Then the panel grows while rows last. */
function blocksOf(content: PanelContent, size: Size, column: PanelColumn): Painted[] {
	const {parts, notes = [], speech = [], monsters = []} = content;
	const {width, look} = column;
	const needed = parts.slice(0, Math.max(1, 1 + parts.findLastIndex(part => notes.some(note => isToldIn(part, note)))));
	const untold = notes.filter(note => !note.instead && !parts.some(part => isToldIn(part, note)));
	const texts = [
		paragraphs(speech, width),
		...needed.map(part => headLines(part, width)),
		untold.flatMap(note => noteLines(note, width)),
	];
	const lines = texts.flatMap(text => (text.length > 0 ? [[], ...text] : [])).slice(1);
	if (lines.length >= size.height) return [written(crampedLines(content, lines, width, size.height), width, look)];

	const [said, ...heads] = texts.map(text => written(text, width, look));
	const figures = heads.pop();
	const sections = parts.map((part, at): Section => ({part, versions: wordingsOf(part, column), words: heads[at]}));
	const blocks = (): Painted[] =>
		[
			said,
			...sections.flatMap(({picture, words}, at) => [picture, words, at === needed.length - 1 ? figures : undefined]),
		].flatMap(block => (block?.height ? [block] : []));
	const grow = (
		section: Section | undefined,
		key: 'picture' | 'words',
		block: Painted | undefined,
		margin = 1,
	): void => {
		if (!section || !block) return;
		const before = section[key];
		section[key] = block;
		if (stacked(blocks(), 1).height > size.height - margin) section[key] = before;
	};
	const growWords = (isExtra: boolean, from: number, to?: number): void => {
		for (const section of sections.filter(({part}) => Boolean(part.isExtra) === isExtra))
			for (const block of section.versions.slice(from, to)) grow(section, 'words', block);
	};

	// A guardian's picture, or else a lair's monsters, or else whoever else is pictured.
	const hasPack = monsters.length > 0 && parts[0]?.picture === undefined;
	const pictured = sections.find(({part}) => hasPack || part.picture !== undefined);
	const [small, large] = hasPack
		? [packOf(monsters, column)]
		: pictured
			? portraitsOf(pictured.part, size, column)
			: [];
	if (pictured === sections[0]) grow(pictured, 'picture', small, 0);
	growWords(false, 0, 1);
	growWords(false, 1, 2);
	grow(pictured, 'picture', small);
	growWords(false, 2);
	grow(pictured, 'picture', large);
	growWords(true, 0, 1);
	growWords(true, 1);
	return blocks();
}

function paintSide(pen: Pen, content: PanelContent, size: Size, look: Look): void {
	const margin = size.width > 28 ? 2 : 1;
	const all = stacked(blocksOf(content, size, {width: size.width - 2 * margin, look, place: content.place}), 1);
	const height = content.parts.length > 0 ? size.height : Math.min(size.height, all.height + 2);
	paintPanel(pen, {...size, height}, look, content.isLeft ? size.width - 1 : 0);
	all.paint(shifted(pen, margin, Number(all.height < size.height)));
}

/** As much as fits of the rule, the build and the rest, and more fully the more room there is. */
export function SidePanel({content, ...props}: BoxProps & Target & {readonly content: PanelContent}): ReactNode {
	return <Painting {...props} of={() => content} paint={paintSide} />;
}
