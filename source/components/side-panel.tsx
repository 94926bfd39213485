'use lazy';
import type {ReactNode} from 'react';
import type {Size} from '../board/grid.js';
import {flowed, type Line, paragraphs, plainText, type Span} from '../state/words.js';
import {type Pen, styleOf} from '../terminal/surface.js';
import type {PanelPart, PlayView} from '../views/play/play-view.js';
import {Canvas} from './canvas.js';
import {noteLines} from './hud.js';
import {type Look, useLook} from './look.js';
import {fittedPicture} from './pictures/gallery.js';
import {paintPicture} from './pictures/picture.js';
import {cutShort, paintLine} from './writing.js';

/** `view` is the play whose panel and notes it shows; `speech` is what had no room under the grid. */
type Props = Size & {readonly view?: Pick<PlayView, 'panel' | 'notes'> | undefined; readonly speech: readonly Span[]};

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

function panelPainter(props: Props, look: Look): (pen: Pen) => void {
	const {theme} = look;
	const {height, view, speech} = props;
	const margin = props.width > 28 ? 2 : 1;
	const width = props.width - 2 * margin;
	const joined = (blocks: Line[][]): Line[] => blocks.flatMap(block => [[], ...block]).slice(1);
	const brief = blocksOf({...props, width}, false);
	// A picture may push out what is held, which is a tap away, but not the rule or the figures.
	const needed = joined(
		brief.slice(0, 1 + Math.sign(speech.length) + Number(view?.notes.some(note => 'items' in note) ?? 0)),
	).length;
	const id = view?.panel?.find(({picture}) => picture !== undefined)?.picture;
	const roomFor = (rows: number): Size => ({width, height: height - rows});
	const picture = fittedPicture(id, roomFor(joined(brief).length + 2)) ?? fittedPicture(id, roomFor(needed), 1);
	const rows = height - (picture?.height ?? 0);
	const full = joined(blocksOf({...props, width}, true));
	const lines = full.length <= rows ? full : cutShort(joined(brief), rows, width);
	const top = Math.min(1, rows - lines.length);
	const gap = picture ? Math.min(1, rows - lines.length - top) : 0;
	const blank = ' '.repeat(props.width);
	return pen => {
		for (let row = 0; row < (view ? height : Math.min(height, lines.length + 2)); row++) {
			pen(0, row, blank, styleOf(0, theme.panel));
			if (!look.hasBlocks) pen(0, row, '│', styleOf(theme.tones.grey, theme.panel));
		}
		if (picture) paintPicture(pen, picture, [(props.width - picture.width) >> 1, top], look, theme.panel);
		for (const [index, line] of lines.entries())
			paintLine(pen, theme, [margin, top + (picture?.height ?? 0) + gap + index], line, theme.panel);
	};
}

export function SidePanel(props: Props): ReactNode {
	return <Canvas width={props.width} height={props.height} paint={panelPainter(props, useLook())} />;
}
