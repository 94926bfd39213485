import type {Entry} from '../../app/app-state.js';
import type {Line} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {type Pen, type Style, styleOf} from '../../terminal/surface.js';
import type {Tone} from '../../text/tone.js';
import {paintButton} from '../button.js';
import {type Look, litStyle} from '../look.js';
import {lengthOf} from '../writing.js';
import type {Focus} from './list.js';

export type EntryPainter = (entry: Entry, size: Size, look: Look) => (pen: Pen, focus: Focus) => void;

/** The fullest wording that fits. A value matters more than all of its label. */
function labelOf({label, value, aside, tone, key}: Entry, width: number, {touch}: Look): Line {
	const named = (text: string, after?: string): Line => [
		{text: after === undefined ? text : `${text}: `, tone: tone === 'grey' ? tone : 'white', strong: true},
		{text: after ?? '', tone: tone ?? 'grey'},
	];
	const wordings = [
		...(key && !touch
			? [aside ?? value, value].map((after): Line => [...named(label, after), {text: ` (${key})`, tone: 'grey'}])
			: []),
		...(aside === undefined || aside.length + label.length + 6 > width ? [] : [named(label, aside)]),
		named(label, value),
		...(value === undefined ? [] : [named(label.split(' ')[0] as string, value)]),
	];
	const fitting = (margin: number): Line | undefined => wordings.find(line => lengthOf(line) + margin <= width);
	return fitting(2) ?? fitting(0) ?? named(label);
}

/** A long list, of files say, has an entry to a row. */
export const rowPainter: EntryPainter =
	({label, aside = '', tone = 'white'}, {width}, look) =>
	(pen, focus) => {
		const inkOf = (own: Tone): Style => (focus === 'lit' ? litStyle(look, 'accent') : styleOf(look.theme.tones[own]));
		pen(0, 0, `${focus === 'lit' ? '❯' : ' '} ${label}`.padEnd(width), inkOf(tone));
		if (label.length + aside.length + 4 <= width) pen(width - aside.length - 1, 0, aside, inkOf('grey'));
	};

/** On a tall, narrow button a value stands under its label, so that neither is cut. */
function wordsOf(entry: Entry, {width, height}: Size, look: Look): {label: Line; caption: string | undefined} {
	const {label, value, gist} = entry;
	return height >= 3 &&
		gist === undefined &&
		value !== undefined &&
		entryLength(entry) + 2 > width &&
		label.length <= width
		? {label: labelOf({...entry, value: undefined}, width, look), caption: value}
		: {label: labelOf(entry, width, look), caption: gist};
}

export const focusPatches = {none: 'plain', lit: 'accent', lifted: 'bright'} as const;

export const buttonPainter: EntryPainter = (entry, size, look) => (pen, focus) =>
	paintButton(pen, look, {
		...size,
		...wordsOf(entry, size, look),
		patch: focusPatches[focus],
		isMarked: focus !== 'none',
	});

/** The name at the left and its value at the right, where both fit. */
export const spreadPainter: EntryPainter = (entry, size, look) => (pen, focus) => {
	const {label, value = '', aside, tone} = entry;
	const room = size.width - 4 - 2 * Number(!look.hasBlocks);
	if (label.length + value.length >= room) return buttonPainter(entry, size, look)(pen, focus);
	const after = aside !== undefined && size.width >= 35 && label.length + aside.length < room ? aside : value;
	// The button puts its own mark before a highlighted label.
	const line: Line = [
		{
			text: (focus === 'lit' ? '' : '  ') + label.padEnd(room - after.length),
			tone: after === '' ? tone : undefined,
			strong: true,
		},
		{text: after, tone: tone ?? 'grey'},
	];
	paintButton(pen, look, {...size, label: line, patch: focusPatches[focus], isMarked: focus === 'lit'});
};

export function entryLength({label, value}: Entry): number {
	return label.length + (value === undefined ? 0 : value.length + 2);
}
