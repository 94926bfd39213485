import type {Entry} from '../../app/app-state.js';
import {rememberAll} from '../../app/remember-last.js';
import {type Line, plainText} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {type Colour, mixed} from '../../terminal/colours.js';
import {type Pen, type Rectangle, styleOf} from '../../terminal/surface.js';
import {paintButton} from '../button.js';
import type {Focus} from '../list/list.js';
import {focusPatches} from '../list/painters.js';
import {type Look, litStyle} from '../look.js';
import {paintPicture} from '../pictures/picture.js';
import {recorded} from '../strokes.js';
import {clipped, cutShort, lengthOf, paintLine} from '../writing.js';
import {nightIn, wellOf} from './well.js';
import {bandOf, headOf, priceOf, spread, tagOf, textOf} from './words.js';

/** The picture is above the name on an upright card, and left of it on a sideways one. A tile has no text. */
export type CardForm = 'upright' | 'sideways' | 'tile' | 'button';

/** All the cards of a grid have one style, so that their parts line up. */
export type CardStyle = {
	readonly form: CardForm;
	/** The most that a picture takes; nothing, for a card without one. */
	readonly art: Size;
	readonly textRows: number;
	/** Some price does not fit beside its name, so all have a row for it. */
	readonly needsFoot: boolean;
};

type Painter = (pen: Pen, focus: Focus) => void;

export function wellWidth(form: CardForm, art: Size): number {
	return form === 'sideways' && art.width > 0 ? art.width + (art.width > 8 ? 4 : 2) : 0;
}

/** A large picture has half a row of air above it and below. */
function wellRows(form: CardForm, {height}: Size): number {
	return height + Number(form === 'upright' && height > 4);
}

/** Its least height, without the row that parts it from the next. */
export function rowsOf({form, art, textRows, needsFoot}: CardStyle): number {
	const words = 1 + textRows + Number(needsFoot);
	return form === 'sideways' ? Math.max(art.height, words) : wellRows(form, art) + words;
}

type Parts = {readonly well: Size; readonly words: Rectangle; readonly hasEdge: boolean};

/** Spare rows go first to the edge, and then to the picture and the words by turns. */
function partsOf(style: CardStyle, {width, height}: Size): Parts {
	const {form, art} = style;
	const hasEdge = height > rowsOf(style);
	const body = height - Number(hasEdge);
	const left = wellWidth(form, art);
	const spare = Math.max(0, body - rowsOf(style));
	const top =
		form === 'sideways' || art.height === 0 ? 0 : wellRows(form, art) + (form === 'tile' ? spare : (spare + 1) >> 1);
	const well = left > 0 ? {width: left, height: body} : {width, height: top};
	return {well, hasEdge, words: {x: left, y: top, width: width - left, height: body - top}};
}

function elided(line: Line, width: number): Line {
	return lengthOf(line) > width ? [...clipped(line, width - 1), {text: '…'}] : line;
}

function middled(line: Line, width: number): Line {
	return [{text: ' '.repeat(Math.max(0, width - lengthOf(line)) >> 1)}, ...elided(line, width)];
}

/** The tag and the price, if the card has a row for them under its text. */
function footOf(entry: Entry, {textRows}: CardStyle, {width, height}: Size): Line | undefined {
	const prices = [priceOf(entry), priceOf(entry, true)];
	const foot = spread(tagOf(entry), prices, width - 2) ?? spread([], prices, width - 2) ?? [];
	return height > 1 + textRows && plainText(foot).trim() !== '' ? foot : undefined;
}

/** Whether the key fits beside the name, and beside a price that has no other row. */
export function holdsKey(entry: Entry, style: CardStyle, size: Size): boolean {
	const {words} = partsOf(style, size);
	const isAlone = style.form === 'tile' ? words.height > 1 : footOf(entry, style, words);
	return isAlone ? lengthOf(headOf(entry, true)) <= words.width - 2 : !!bandOf(entry, words.width - 2, true);
}

/** The band with the name, and the lines under it, each as wide as the words' part of the card. */
function linesOf(entry: Entry, style: CardStyle, {width, height}: Size, hasKeys: boolean): Line[] {
	const {form, textRows} = style;
	const inner = width - 2;
	const inset = (line: Line): Line => [{text: ' '}, ...line];
	const head = headOf(entry, hasKeys);
	if (form === 'tile') {
		const price = [priceOf(entry), priceOf(entry, true)].find(line => lengthOf(line) <= width) ?? [];
		const name = middled(head, width);
		if (height > 1) return [name, middled(lengthOf(price) > 0 ? price : tagOf(entry), width)];
		const band = lengthOf(price) > 0 && bandOf(entry, inner, hasKeys);
		return [band ? inset(band) : name];
	}
	const foot = footOf(entry, style, {width, height});
	const band = (foot ? undefined : bandOf(entry, inner, hasKeys)) ?? elided(head, inner);
	const rows = height - 1 - Number(!!foot);
	const text = [...(rows > textRows + Number(!foot) ? [[]] : []), ...cutShort(textOf(entry, inner), rows, inner)];
	return [band, ...Array.from({length: rows}, (_, row) => text[row] ?? []), ...(foot ? [foot] : [])].map(inset);
}

function paintBand(pen: Pen, look: Look, {x, y, width}: Rectangle, band: Line, focus: Focus, paper: Colour): void {
	const {theme, hasBlocks} = look;
	const text = plainText(band).padEnd(width);
	if (focus === 'none') {
		pen(x, y, ' '.repeat(width), styleOf(0, paper));
		paintLine(pen, theme, [x, y], band, paper);
	} else {
		const style = litStyle(look, focus === 'lit' ? 'accent' : 'bright');
		pen(x, y, hasBlocks ? text : text.replace(/^( *) /, '$1❯'), style);
	}
}

function pricedPainter(entry: Entry, size: Size, look: Look): Painter {
	const name = headOf(entry, false);
	const prices = [priceOf(entry), priceOf(entry, true)].filter(line => lengthOf(line) > 0);
	const label = spread(name, [...prices, []], size.width - 2) ?? name;
	// A mark would push the price to the edge, and colour shows the highlight well enough.
	const canMark = label === name || !look.hasBlocks;
	return (pen, focus) =>
		paintButton(pen, look, {...size, label, patch: focusPatches[focus], isMarked: canMark && focus !== 'none'});
}

/** Works a card out once, since it is painted at every step of the highlight. */
export function cardPainter(
	entry: Entry,
	style: CardStyle,
	size: Size,
	look: Look,
	as: 'keyed' | 'bare' | 'preview',
): Painter {
	if (style.form === 'button') return pricedPainter(entry, size, look);
	const {theme, hasShades, depth} = look;
	const {card = {}} = entry;
	const isPreview = as === 'preview';
	const {well, words, hasEdge} = partsOf(style, size);
	const [band = [], ...lines] = linesOf(entry, style, words, as === 'keyed');
	const tinted = (colour: Colour, tint: Colour, share: number): Colour =>
		depth > 256 ? mixed(colour, tint, share) : colour;
	const rest = card.isOn ? tinted(theme.panel, theme.tones.green, 0.1) : theme.panel;
	const plain = isPreview && hasEdge ? rest : theme.patches.plain[1];
	const bandPaper = card.obstacle
		? tinted(plain, rest, 0.5)
		: card.isOn && !isPreview
			? tinted(plain, theme.tones.green, 0.2)
			: plain;

	const paint: Painter = (pen, focus) => {
		const paper = focus === 'none' ? rest : tinted(rest, theme.patches.accent[1], 0.16);
		for (let row = 0; row < words.y + words.height; row++) pen(0, row, ' '.repeat(size.width), styleOf(0, paper));
		const ground = nightIn(look) ?? paper;
		paintPicture(pen, wellOf(card, well, style.art, look, ground), [0, 0], look, ground);
		paintBand(
			pen,
			look,
			words,
			isPreview ? band.map(span => (span.tone === 'white' ? {...span, tone: 'yellow'} : span)) : band,
			focus,
			bandPaper,
		);
		for (const [row, line] of lines.entries()) paintLine(pen, theme, [words.x, words.y + 1 + row], line, paper);
		if (!hasEdge) return;

		const edge = focus === 'none' ? (hasShades ? paper : theme.tones.grey) : theme.patches.accent[1];
		pen(0, size.height - 1, (hasShades ? '▀' : focus === 'none' ? '─' : '━').repeat(size.width), styleOf(edge));
	};
	const strokesOf = rememberAll((focus: Focus) => recorded(pen => paint(pen, focus)));
	return (pen, focus) => strokesOf(focus)(pen);
}
