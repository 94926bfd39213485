'use lazy';
import type {Size} from '../board/grid.js';
import type {Entry} from '../state/app-state.js';
import {type Line, paragraphs, type Span} from '../state/words.js';
import {mixed} from '../terminal/colours.js';
import {bold, inverse, type Pen, styleOf} from '../terminal/surface.js';
import {paintButton} from './button.js';
import {type EntryPainter, paintEntry} from './list.js';
import type {Look} from './look.js';
import {fittedPicture} from './pictures/gallery.js';
import {type Picture, paintPicture} from './pictures/picture.js';
import {patchStyle} from './themes/theme.js';
import {clipped, cutShort, lengthOf, paintLine} from './writing.js';

function tagOf({card}: Entry): Line {
	const {price, grade = 0, obstacle} = card ?? {};
	return [
		{text: '*'.repeat(grade) + (grade > 0 && price ? ' ' : ''), tone: 'red', strong: true},
		{text: price ?? '', tone: obstacle ? 'grey' : 'yellow', strong: true},
	];
}

/** The name at the left and the price at the right, on one line if they fit. */
function headOf(entry: Entry, width: number): Line[] {
	const name: Span = {text: entry.label, tone: entry.card?.obstacle ? 'grey' : (entry.tone ?? 'white'), strong: true};
	const tag = tagOf(entry);
	const gap = width - entry.label.length - lengthOf(tag);
	return gap > 0
		? [[name, {text: ' '.repeat(gap)}, ...tag]]
		: [...paragraphs([name], width), ...(lengthOf(tag) > 0 ? [tag] : [])];
}

export function textOf(entry: Entry, width: number, isAlone = false): Line[] {
	const {detail = '', card} = entry;
	const parts = detail
		.split('\n')
		.map((text, index): Span => ({text, tone: index % 2 || card?.obstacle ? 'grey' : 'white'}));
	const obstacle: Span[] =
		isAlone && card?.obstacle && !detail.includes(card.obstacle) ? [{text: card.obstacle, tone: 'red'}] : [];
	return [...headOf(entry, width), ...paragraphs([...parts, ...obstacle], width)];
}

type Face = {readonly lines: readonly Line[]; readonly picture?: Picture | undefined; readonly isBeside?: boolean};

/** The picture goes above the text or to its left, and is left out before any of the text is. */
function faceOf(entry: Entry, {width, height}: Size, isAlone: boolean): Face {
	const lines = textOf(entry, width - 3, isAlone);
	const above = fittedPicture(entry.card?.picture, {width: width - 2, height: height - 2 - lines.length});
	if (above) return {lines, picture: above};
	const beside = fittedPicture(entry.card?.picture, {width: width - 20, height: height - 1}, 1);
	const narrow = beside && textOf(entry, width - 4 - beside.width, isAlone);
	return narrow && narrow.length < height ? {lines: narrow, picture: beside, isBeside: true} : {lines};
}

export function keyed(entry: Entry, {touch}: Look): Entry {
	return entry.key && !touch ? {...entry, label: `(${entry.key}) ${entry.label}`} : entry;
}

export function paintCard(
	pen: Pen,
	look: Look,
	entry: Entry,
	{width, height}: Size,
	isFocused: boolean,
	isAlone = false,
): void {
	const {theme, hasBlocks, hasColour} = look;
	const paper = isFocused && look.depth > 16 ? mixed(theme.panel, theme.patches.accent[1], 0.16) : theme.panel;
	const edge = styleOf(isFocused ? theme.patches.accent[1] : theme.patches.plain[1], paper);
	for (let row = 0; row < height - 1; row++) {
		pen(0, row, ' '.repeat(width), styleOf(0, paper));
		if (hasBlocks) pen(0, row, '▌', edge);
		else pen(0, row, isFocused ? '❯' : '│', isFocused ? patchStyle(theme, 'accent', hasColour ? bold : inverse) : 0);
	}
	if (hasBlocks) pen(0, height - 1, '▀'.repeat(width), styleOf(paper));
	const {lines, picture, isBeside} = faceOf(entry, {width, height}, isAlone);
	if (picture) paintPicture(pen, picture, isBeside ? [1, 0] : [(width - picture.width + 1) >> 1, 1], look, paper);
	const [x, y] = picture ? (isBeside ? [picture.width + 3, 0] : [2, picture.height + 1]) : [2, 0];
	const top = y + Number(height - y > (isAlone || picture ? lines.length + 2 : Math.max(6, lines.length + 1)));
	for (const [index, line] of cutShort(lines, height - 1 - top, width - x).entries())
		paintLine(pen, theme, [x, top + index], clipped(line, width - x), paper);
}

export const paintWhole: EntryPainter = (pen, look, entry, size, isFocused) =>
	entry.card
		? paintCard(pen, look, keyed(entry, look), size, isFocused)
		: paintEntry(pen, look, entry, size, isFocused);

const shortName = ({label}: Entry): string => label.replace(/^The /, '');

/** The name, and as much of the price as there is room for. */
export const paintBrief: EntryPainter = (pen, look, entry, size, isFocused) => {
	if (!entry.card) return paintEntry(pen, look, entry, size, isFocused);
	const {price = '', obstacle} = entry.card;
	const name = shortName(entry);
	const brief = [price, price.replace(/(\d) gold$/, '$1g')].find(
		each => each !== '' && name.length + each.length + 3 <= size.width,
	);
	const label: Line = [
		{text: name, tone: obstacle ? 'grey' : 'white', strong: true},
		{text: brief ? ` ${brief}` : '', tone: obstacle ? 'grey' : 'yellow'},
	];
	paintButton(pen, look, {...size, label, patch: isFocused ? 'accent' : 'plain', isMarked: isFocused});
};
