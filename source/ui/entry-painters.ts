import type {Entry} from '../app/app-state.js';
import type {Line} from '../app/words.js';
import type {Size} from '../board/grid.js';
import {type Pen, type Style, styleOf} from '../terminal/surface.js';
import type {Tone} from '../text/tone.js';
import {paintButton} from './button.js';
import {type Look, litStyle} from './look.js';
import {lengthOf} from './writing.js';

export type EntryPainter = (pen: Pen, look: Look, entry: Entry, size: Size, isFocused: boolean) => void;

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
const paintRow: EntryPainter = (
	pen,
	look,
	{label, value: brief = '', aside: value = brief, tone},
	{width},
	isFocused,
) => {
	const inkOf = (own: Tone): Style => (isFocused ? litStyle(look, 'accent') : styleOf(look.theme.tones[own]));
	pen(0, 0, `${isFocused ? '❯' : ' '} ${label}`.padEnd(width), inkOf(tone ?? 'white'));
	if (label.length + value.length + 4 <= width) pen(width - value.length - 1, 0, value, inkOf('grey'));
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

export const paintEntry: EntryPainter = (pen, look, entry, size, isFocused) =>
	size.height === 1
		? paintRow(pen, look, entry, size, isFocused)
		: paintButton(pen, look, {
				...size,
				...wordsOf(entry, size, look),
				patch: isFocused ? 'accent' : 'plain',
				isMarked: isFocused,
			});

/** The name at the left and its value at the right, where both fit. */
export const paintItem: EntryPainter = (pen, look, entry, size, isFocused) => {
	const {label, value = '', aside, tone} = entry;
	const room = size.width - 4 - 2 * Number(!look.hasBlocks);
	if (label.length + value.length >= room) return paintEntry(pen, look, entry, size, isFocused);
	const after = aside !== undefined && size.width >= 35 && label.length + aside.length < room ? aside : value;
	// The button puts its own mark before a highlighted label.
	const line: Line = [
		{
			text: (isFocused ? '' : '  ') + label.padEnd(room - after.length),
			tone: after === '' ? tone : undefined,
			strong: true,
		},
		{text: after, tone: tone ?? 'grey'},
	];
	paintButton(pen, look, {...size, label: line, patch: isFocused ? 'accent' : 'plain', isMarked: isFocused});
};

export function entryLength({label, value}: Entry): number {
	return label.length + (value === undefined ? 0 : value.length + 2);
}
