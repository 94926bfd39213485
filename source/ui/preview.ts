import type {Exhibit, Preview, PreviewFact} from '../app/views/previews/preview.js';
import {shares} from '../app/views/shares.js';
import {joined, type Line} from '../app/words.js';
import type {Size} from '../board/grid.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import {type FittedExhibit, fittedExhibit} from './exhibits.js';
import type {Look} from './look.js';
import {abreast, centredIn} from './painted.js';
import {shifted} from './strokes.js';
import {cutShort, evenParagraphs, paintCentred} from './writing.js';

const gap = 2;
const widestFact = 16;
const widestText = 64;

function isWhole(drawings: readonly FittedExhibit[]): boolean {
	return drawings.length > 0 && !drawings.some(({isReduced}) => isReduced);
}

/** As many as can stand side by side without loss, or else the first that fits at all. */
function drawingsOf(exhibits: readonly Exhibit[], room: Size, look: Look): FittedExhibit[] {
	const width = Math.floor((room.width + gap) / Math.max(1, exhibits.length)) - gap;
	const drawings = exhibits.flatMap(exhibit => fittedExhibit(exhibit, {width, height: room.height}, look) ?? []);
	const areWhole = drawings.length === exhibits.length && isWhole(drawings);
	if (areWhole || exhibits.length <= 1) return drawings;
	const fewer = drawingsOf(exhibits.slice(0, -1), room, look);
	return fewer.length > 0 ? fewer : drawingsOf(exhibits.slice(-1), room, look);
}

/** A figure over its name, on a tile each; or in one row, names and figures in turn. */
function paintFacts(pen: Pen, look: Look, facts: readonly PreviewFact[], {width, height}: Size): void {
	const figure = ({value, tone}: PreviewFact): Line => [{text: value, tone, strong: true}];
	if (height === 1) {
		const line = joined(facts.map(fact => [{text: `${fact.label} `, tone: 'grey'}, ...figure(fact)]));
		paintCentred(pen, look.theme, [line], width);
		return;
	}
	const all = Math.min(width, facts.length * (widestFact + 1) - 1);
	const {panel} = look.theme;
	const top = Number(height > 2);
	let x = (width - all) >> 1;
	for (const [index, own] of shares(all, facts.length, 1).entries()) {
		const fact = facts[index] as PreviewFact;
		for (const row of [top, top + 1]) pen(x, row, ' '.repeat(own), styleOf(0, panel));
		if (top && look.hasBlocks) {
			pen(x, 0, '▄'.repeat(own), styleOf(panel));
			pen(x, 3, '▀'.repeat(own), styleOf(panel));
		}
		paintCentred(shifted(pen, x, top), look.theme, [figure(fact), [{text: fact.label, tone: 'grey'}]], own, panel);
		x += own + 1;
	}
}

/** Exhibits, then words, then facts, together in the middle of a box. */
export function paintPreview(pen: Pen, look: Look, {exhibits, text, facts}: Preview, {width, height}: Size): void {
	const textWidth = Math.min(widestText, width);
	const lines = cutShort(evenParagraphs(text, textWidth), height, textWidth);
	const wanted = facts.every(({isUnearned}) => isUnearned) ? 0 : height >= 26 ? 4 : height >= 18 ? 2 : 1;
	const factRows = lines.length + wanted <= height ? wanted : 0;
	const room = height - lines.length - factRows;
	// A row is kept clear, unless a board needs it to show its clues.
	const airy = drawingsOf(exhibits, {width, height: room - Number(room > 4)}, look);
	const full = isWhole(airy) ? airy : drawingsOf(exhibits, {width, height: room}, look);
	const drawings = centredIn(width, abreast(isWhole(full) ? full : airy, gap, 0.5));
	const tallest = drawings.height;
	const spare = room - tallest;
	const [above, below] = [
		Number(tallest > 0 && spare > Number(height < 18)),
		Number(factRows > 0 && factRows < 4 && spare > 2),
	];
	const top = (spare - above - below + 1) >> 1;
	drawings.paint(shifted(pen, 0, top));
	const y = top + tallest + above;
	paintCentred(shifted(pen, 0, y), look.theme, lines, width);
	if (factRows > 0) paintFacts(shifted(pen, 0, y + lines.length + below), look, facts, {width, height: factRows});
}
