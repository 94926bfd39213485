'use lazy';
import type {ReactNode} from 'react';
import type {Size} from '../board/grid.js';
import {flowed, type Line, paragraphs, plainText, type Span} from '../state/words.js';
import {mixed} from '../terminal/colours.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import type {PanelPart, PlayView} from '../views/play/play-view.js';
import {Canvas} from './canvas.js';
import {noteLines} from './hud.js';
import {type Look, useLook} from './look.js';
import {fittedPicture} from './pictures/gallery.js';
import {monsterPicture} from './pictures/monsters.js';
import {type Picture, paintPicture} from './pictures/picture.js';
import {cutShort, paintLine} from './writing.js';

/** `view` is the play whose panel and notes it shows; `speech` is what had no room under the grid. */
type Props = Size & {
	readonly view?: Pick<PlayView, 'panel' | 'notes' | 'monsters'> | undefined;
	readonly speech: readonly Span[];
};

function partLines({heading, tone = 'white', text, items = []}: PanelPart, width: number, isFull: boolean): Line[] {
	const names = items.map(([name]): Span => ({text: name, tone: 'cyan'}));
	return [
		...(heading === '' ? [] : paragraphs([{text: heading, tone, strong: true}], width)),
		...paragraphs(text, width),
		...(isFull
			? items.flatMap(([, about], index) => {
					const words = about.split(' ').map((text): Line => [{text, tone: 'grey'}]);
					return flowed([[names[index] as Span], ...words], width, ' ');
				})
			: flowed(
					names.map(name => [name]),
					width,
				)),
	];
}

/** Blocks of lines, the most needed first. A note that the panel says already is left out. */
function blocksOf({view, speech, width}: Props, isFull: boolean): Line[][] {
	const {panel = [], notes = []} = view ?? {};
	const told = panel.map(({text}) => plainText(text)).join(' ');
	const isTold = (note: (typeof notes)[number]): boolean =>
		note.isOptional || ('sentences' in note && note.sentences.some(({text}) => told.includes(text)));
	const [first = [], ...rest] = panel.map(part => partLines(part, width, isFull));
	const noted = notes.filter(note => !isTold(note) && !note.instead).flatMap(note => noteLines(note, width));
	return [paragraphs(speech, width), first, noted, ...rest].filter(block => block.length > 0);
}

function joined(blocks: readonly Line[][]): Line[] {
	return blocks.flatMap(block => [[], ...block]).slice(1);
}

/** As many blocks as fit, and of the next what will, if that is more than its heading. */
function fitted(blocks: readonly Line[][], rows: number, width: number): Line[] {
	const whole = blocks.filter((_, index) => joined(blocks.slice(0, index + 1)).length <= rows);
	return whole.length > 0 && rows - joined(whole).length < 3
		? joined(whole)
		: cutShort(joined(blocks), rows, width, ' …');
}

/** A guardian's picture, or else a lair's monsters side by side, or else the hero's picture. */
function picturesOf({view}: Props, room: Size, largest: number, {theme}: Look): Picture[] {
	const {panel = [], monsters = []} = view ?? {};
	const shadow = mixed(theme.panel, theme.tones.grey, 0.2);
	const pack = monsters
		.slice(0, Math.floor((room.width + 1) / 8))
		.map(({name, level, isKnown}) => monsterPicture(name, level, isKnown ? undefined : shadow));
	if (pack.length > 0 && panel[0]?.picture === undefined) return room.height >= 3 ? pack : [];
	return [fittedPicture(panel.find(({picture}) => picture !== undefined)?.picture, room, largest) ?? []].flat();
}

function panelPainter(props: Props, look: Look): (pen: Pen) => void {
	const {theme} = look;
	const {height, view, speech} = props;
	const margin = props.width > 28 ? 2 : 1;
	const width = props.width - 2 * margin;
	const brief = blocksOf({...props, width}, false);
	// A picture may push out what is held, which is a tap away, but not the rule or the figures.
	const needed = joined(
		brief.slice(0, 1 + Math.sign(speech.length) + Number(view?.notes.some(note => 'items' in note) ?? 0)),
	);
	const ample = picturesOf(props, {width: props.width, height: height - joined(brief).length - 2}, 2, look);
	const pictures = ample.length > 0 ? ample : picturesOf(props, {width, height: height - needed.length}, 1, look);
	const pictureRows = pictures[0]?.height ?? 0;
	const padding = Math.min(
		pictureRows > 0 ? 2 : 1,
		Math.max(0, height - pictureRows - (pictureRows > 0 ? needed : joined(brief)).length),
	);
	const rows = height - pictureRows - padding;
	const full = joined(blocksOf({...props, width}, true));
	const lines = full.length <= rows ? full : fitted(brief, rows, width);
	const left = (props.width + 1 - pictures.reduce((sum, each) => sum + each.width + 1, 0)) >> 1;
	const blank = ' '.repeat(props.width);
	return pen => {
		for (let row = 0; row < (view ? height : Math.min(height, lines.length + 2)); row++) {
			pen(0, row, blank, styleOf(0, theme.panel));
			if (!look.hasBlocks || look.depth === 16) pen(0, row, '│', styleOf(theme.tones.grey, theme.panel));
		}
		for (const [index, picture] of pictures.entries())
			paintPicture(pen, picture, [left + index * (picture.width + 1), Math.sign(padding)], look, theme.panel);
		for (const [index, line] of lines.entries())
			paintLine(pen, theme, [margin, padding + pictureRows + index], line, theme.panel);
	};
}

export function SidePanel(props: Props): ReactNode {
	return <Canvas width={props.width} height={props.height} paint={panelPainter(props, useLook())} />;
}
