'use lazy';
import {type ReactNode, useRef} from 'react';
import type {Size} from '../board/grid.js';
import {type Line, paragraphs, type Span} from '../state/words.js';
import type {Pen} from '../terminal/surface.js';
import type {Note, PanelPart, PlayView} from '../views/play/play-view.js';
import {Canvas} from './canvas.js';
import {noteLines} from './hud.js';
import {type Look, useLook} from './look.js';
import {type Block, heightOf, paintPanel, stacked, written} from './panel.js';
import {type Column, headLines, packOf, portraitsOf, wordingsOf} from './panel-parts.js';
import {recorded, shifted} from './strokes.js';
import {isSame} from './use-select.js';
import {cutShort} from './writing.js';

export type PanelContent = Partial<Pick<PlayView, 'notes' | 'monsters' | 'place'>> & {
	readonly parts: readonly PanelPart[];
	/** What had no room under the grid. */
	readonly speech?: readonly Span[];
	/** It stands at the left of the grid. */
	readonly isLeft?: boolean;
};

/** One way to fill a place in the panel. Those of a lower rank get their rows first, and a later one replaces an earlier. */
type Bid = {readonly place: number; readonly rank: number; readonly block: Block};

const ranks = {
	needed: 0,
	picture: 1,
	brief: 2,
	names: 3,
	laterPicture: 3.5,
	full: 4,
	largePicture: 5,
	extra: 6,
} as const;

function tells({text, isExtra}: PanelPart, note: Note): boolean {
	return (
		!isExtra &&
		'sentences' in note &&
		note.sentences.some(sentence =>
			text
				.map(span => span.text)
				.join(' ')
				.includes(sentence.text),
		)
	);
}

/** The message, the rule and the figures that play depends on. A note that a part says already is left out. */
function neededLines({parts, notes = [], speech = []}: PanelContent, width: number): Line[][] {
	const lastRule = parts.findLastIndex(part => notes.some(note => tells(part, note)));
	const untold = notes.filter(note => !note.isOptional && !note.instead && !parts.some(part => tells(part, note)));
	return [
		paragraphs(speech, width),
		...parts.slice(0, Math.max(1, lastRule + 1)).map(part => headLines(part, width)),
		untold.flatMap(note => noteLines(note, width)),
	];
}

/** A guardian's picture, or else a lair's monsters, or else whoever else is pictured: above the part that it is of. */
function pictureBids(
	{parts, monsters = []}: PanelContent,
	room: Size,
	column: Column,
	placeOf: (part: number) => number,
): Bid[] {
	if (monsters.length > 0 && parts[0]?.picture === undefined)
		return [{place: placeOf(0) - 1, rank: ranks.picture, block: packOf(monsters, column)}];
	const index = parts.findIndex(({picture}) => picture !== undefined);
	const part = parts[index];
	return (part ? portraitsOf(part, room, column) : []).map((block, isLarge) => ({
		block,
		place: placeOf(index) - 1,
		rank: isLarge ? ranks.largePicture : index === 0 ? ranks.picture : ranks.laterPicture,
	}));
}

function blocksOf(content: PanelContent, size: Size, column: Column): Block[] {
	const {width, look} = column;
	const needed = neededLines(content, width);
	const lines = needed.flatMap(block => (block.length > 0 ? [[], ...block] : [])).slice(1);
	if (lines.length >= size.height) return [written(cutShort(lines, size.height, width, ' …'), width, look)];

	const neededParts = needed.length - 2;
	// The odd places are for pictures.
	const placeOf = (part: number): number => 2 * (part + (part < neededParts ? 2 : 3));
	const bids: Bid[] = [
		...needed.map((block, index) => ({
			place: index === 0 ? 0 : 2 * (index + 1),
			rank: ranks.needed,
			block: written(block, width, look),
		})),
		...pictureBids(content, size, column, placeOf),
		...content.parts.flatMap((part, index) =>
			wordingsOf(part, column).map((block, level) => ({
				block,
				place: placeOf(index),
				rank: part.isExtra ? ranks.extra + level : Math.min(ranks.brief + level, ranks.full),
			})),
		),
	];
	const filled = (places: readonly Block[]): Block[] => places.filter(({height}) => height > 0);
	const places: Block[] = [];
	for (const {place, block, rank} of bids.toSorted((a, b) => a.rank - b.rank)) {
		const tried = Object.assign([], places, {[place]: block});
		if (heightOf(filled(tried)) <= size.height - Number(rank > ranks.picture)) places[place] = block;
	}
	return filled(places);
}

function painterOf(content: PanelContent, size: Size, look: Look): (pen: Pen) => void {
	const margin = size.width > 28 ? 2 : 1;
	const all = stacked(blocksOf(content, size, {width: size.width - 2 * margin, look, place: content.place}), 1);
	const height = content.parts.length > 0 ? size.height : Math.min(size.height, all.height + 2);
	return recorded(pen => {
		paintPanel(pen, {...size, height}, look, content.isLeft ? size.width - 1 : 0);
		all.paint(shifted(pen, margin, Number(all.height < size.height)));
	});
}

/** As much as fits of the rule, the build and the rest, and more fully the more room there is. */
export function SidePanel({width, height, content}: Size & {readonly content: PanelContent}): ReactNode {
	const basis = [content, {width, height}, useLook()] as const;
	const last = useRef<{readonly basis: unknown; readonly paint: (pen: Pen) => void}>(undefined);
	if (!last.current || !isSame(last.current.basis, basis)) last.current = {basis, paint: painterOf(...basis)};
	return <Canvas width={width} height={height} paint={last.current.paint} />;
}
