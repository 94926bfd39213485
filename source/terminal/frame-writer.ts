import {type Colour, type ColourDepth, rgbOf, trueColour} from './colours.js';
import {basicInk, basicPaper, consoleColours, indexedInk, nearestIndex} from './few-colours.js';
import {fitted, isOwnGlyph, type Repertoire, widthSample} from './glyphs.js';
import {escapeKey} from './input-decoder.js';
import {attributesOf, bold, inkOf, inverse, paperOf, type Style, type Surface, underline} from './surface.js';

/** How a surface becomes bytes. */
export type Finish = {
	readonly depth: ColourDepth;
	readonly repertoire: Repertoire;
	/** The Linux console shows eight papers, and takes bold for a brighter ink. */
	readonly isConsole?: boolean | undefined;
	/** The colours of text that names none. */
	readonly ink: Colour;
	readonly paper: Colour;
};

const csi = `${escapeKey}[`;
const blockGlyphs = '█▄▀▌▐▘▝';
const attributeCodes = [
	[bold, 1, 22],
	[underline, 4, 24],
	[inverse, 7, 27],
] as const;

/** Asks where a sample leaves the cursor, and wipes it. From the first row, the answer would look like F3. */
export const widthQuestion = `${csi}2;1H${widthSample}${csi}6n${csi}2K`;

export function isWideAnswer(column: number): boolean {
	return column > widthSample.length + 1;
}

function basicCode(colour: number, base: number): string {
	return String(colour < 8 ? base + colour : base + 52 + colour);
}

type Brush = {readonly ink: string; readonly paper: string; readonly attributes: number};

function brushFor(style: Style, isBlock: boolean, finish: Finish): Brush {
	const ink = inkOf(style) || finish.ink;
	const paper = paperOf(style) || finish.paper;
	const attributes = attributesOf(style);
	if (finish.depth === 0) return {ink: '', paper: '', attributes};
	if (finish.depth === trueColour)
		return {ink: `38;2;${rgbOf(ink).join(';')}`, paper: `48;2;${rgbOf(paper).join(';')}`, attributes};
	// A block character is a patch of colour, and must match the paper that it continues.
	if (finish.depth === 256) {
		const index = isBlock ? nearestIndex(ink) : indexedInk(ink, paper);
		return {ink: `38;5;${index}`, paper: `48;5;${nearestIndex(paper)}`, attributes};
	}
	if (finish.isConsole) {
		const [fore, back] = attributes & inverse ? consoleColours(paper, ink) : consoleColours(ink, paper);
		// A bright ink turns bold on, which must be turned off after it. An underline would be shown as another colour.
		return {ink: basicCode(fore, 30), paper: basicCode(back, 40), attributes: fore < 8 ? 0 : bold};
	}
	const basic = isBlock ? basicPaper(ink) : basicInk(ink, paper);
	return {ink: basicCode(basic, 30), paper: basicCode(basicPaper(paper), 40), attributes};
}

function changeBrush(from: Brush | undefined, to: Brush): string {
	const codes: (string | number)[] = from ? [] : [0];
	const changed = (from?.attributes ?? 0) ^ to.attributes;
	for (const [attribute, on, off] of attributeCodes) {
		if (changed & attribute) codes.push(to.attributes & attribute ? on : off);
	}
	if (to.ink !== (from?.ink ?? '')) codes.push(to.ink);
	if (to.paper !== (from?.paper ?? '')) codes.push(to.paper);
	return codes.length === 0 ? '' : `${csi}${codes.join(';')}m`;
}

type Known = {readonly brush: Brush | undefined; readonly codesTo: Map<Known, string>};

let brushes: {readonly finish: string; readonly known: Map<number, Known>} | undefined;
/** Animations make many pairs that are never seen again. */
const mostBrushes = 4000;

/** Returns a function that gives the codes for each next character. A board changes between the same few styles. */
function brushChanger(finish: Finish): (style: Style, isBlock: boolean) => string {
	const name = `${finish.depth} ${finish.isConsole} ${finish.ink} ${finish.paper}`;
	if (brushes?.finish !== name || brushes.known.size > mostBrushes) brushes = {finish: name, known: new Map()};
	const {known} = brushes;
	let held: Known = {brush: undefined, codesTo: new Map()};
	return (style, isBlock) => {
		const key = isBlock ? ~style : style;
		let wanted = known.get(key);
		if (!wanted) {
			wanted = {brush: brushFor(style, isBlock, finish), codesTo: new Map()};
			known.set(key, wanted);
		}
		let codes = held.codesTo.get(wanted);
		if (codes === undefined) {
			codes = changeBrush(held.brush, wanted.brush as Brush);
			held.codesTo.set(wanted, codes);
		}
		held = wanted;
		return codes;
	};
}

/** The bytes that turn the shown surface into the next: only what differs, or everything if nothing is shown yet. */
export function frameBytes(shown: Surface | undefined, next: Surface, finish: Finish): string {
	const {width, glyphs, styles} = next;
	let bytes = '';
	const codesFor = brushChanger(finish);
	let brushKey: number | undefined;
	let penAt = -1;
	for (let at = 0; at < glyphs.length; at++) {
		const glyph = glyphs[at] as number;
		const style = styles[at] as number;
		if (shown && glyph === shown.glyphs[at] && style === shown.styles[at]) continue;
		// A wide character has filled this cell already, unless a narrow one stood in for it.
		const text = fitted(String.fromCodePoint(glyph || (glyphs[at - 1] as number)), finish.repertoire);
		if (glyph === 0 && text !== '?') continue;
		const x = at % width;
		if (penAt < 0 || penAt <= at - x) bytes += `${csi}${(at - x) / width + 1};${x + 1}H`;
		else if (penAt < at) bytes += `${csi}${at - penAt}C`;
		const isBlock = glyph > 0x7e && blockGlyphs.includes(text);
		const key = isBlock ? ~style : style;
		if (key !== brushKey) bytes += codesFor(style, isBlock);
		brushKey = key;
		bytes += text;
		// Terminals disagree on the width of many characters, so only our own are trusted to move the pen by one.
		penAt = glyph < 0x7f || isOwnGlyph(text) ? at + 1 : -1;
	}
	return bytes;
}
