'use lazy';
import type {ReactNode} from 'react';
import type {Size} from '../board/grid.js';
import {flowed, type Line, paragraphs, plainText, type Span} from '../state/words.js';
import {mixed} from '../terminal/colours.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import type {Note, PanelPart, PlayView} from '../views/play/play-view.js';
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

function partLines(
	{heading, tone = 'white', sketch = [], text, items = []}: PanelPart,
	width: number,
	isFull: boolean,
): Line[] {
	const names = items.map(([name]): Span => ({text: name, tone: 'cyan'}));
	return [
		...(heading === '' ? [] : paragraphs([{text: heading, tone, strong: true}], width)),
		...sketch.map((row): Line => [{text: row, tone: 'cyan'}]),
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

function tells({text}: PanelPart, note: Note): boolean {
	return 'sentences' in note && note.sentences.some(sentence => plainText(text).includes(sentence.text));
}

type Block = {readonly lines: Line[]; readonly isNeeded: boolean};

/** The most needed come first. A note that the panel says already is left out. */
function blocksOf({view, speech, width}: Props, isFull: boolean): Block[] {
	const {panel = [], notes = []} = view ?? {};
	const lastRule = panel.findLastIndex(part => notes.some(note => tells(part, note)));
	const parts = panel.map((part, index) => ({
		lines: partLines(part, width, isFull),
		isNeeded: index <= Math.max(0, lastRule),
	}));
	const untold = notes.filter(note => !note.isOptional && !note.instead && !panel.some(part => tells(part, note)));
	return [
		{lines: paragraphs(speech, width), isNeeded: true},
		...parts.slice(0, 1),
		{lines: untold.flatMap(note => noteLines(note, width)), isNeeded: true},
		...parts.slice(1),
	].filter(({lines}) => lines.length > 0);
}

function joined(blocks: readonly Block[]): Line[] {
	return blocks.flatMap(({lines}) => [[], ...lines]).slice(1);
}

/** As many blocks as fit, and of the next what will, if that is more than its heading. */
function fitted(blocks: readonly Block[], rows: number, width: number): Line[] {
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
	const {height, view} = props;
	const margin = props.width > 28 ? 2 : 1;
	const width = props.width - 2 * margin;
	const brief = blocksOf({...props, width}, false);
	// A picture may push out what is held, which is a tap away, but not the rule or the figures.
	const needed = joined(brief.filter(({isNeeded}) => isNeeded));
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
