import type {Entry} from '../../app/app-state.js';
import {rememberAll, rememberEach} from '../../app/remember-last.js';
import {type Line, paragraphs, type Span} from '../../app/words.js';
import {lengthOf} from '../writing.js';

function nameOf({label, card}: Entry): string {
	return card?.name ?? label;
}

/** The name, after a mark if it is in force and its key. */
export function headOf(entry: Entry, hasKeys: boolean): Line {
	const {key, card} = entry;
	return [
		...(card?.isOn === undefined ? [] : [{text: card.isOn ? '◆ ' : '◇ ', tone: card.isOn ? 'green' : 'grey'} as const]),
		...(hasKeys && key ? [{text: `${key} `, tone: 'grey'} as const] : []),
		{text: nameOf(entry), tone: card?.obstacle ? 'grey' : 'white', strong: true},
	];
}

/** The grade and the price. */
export function priceOf({card}: Entry, isBrief = false): Line {
	const {price = '', briefPrice = price, priceTone, grade = 0, obstacle} = card ?? {};
	const text = isBrief ? briefPrice : price;
	return [
		{text: '*'.repeat(grade) + (grade > 0 && price ? ' ' : ''), tone: 'red', strong: true},
		{text, tone: priceTone ?? (obstacle ? 'grey' : 'yellow'), strong: priceTone !== 'grey'},
	];
}

/** A layout tries the same few widths over and over. */
const textByWidth = rememberEach(({detail = '', card}: Entry) => {
	const spans: readonly Span[] = card?.text ?? [{text: detail}];
	return rememberAll((width: number) =>
		paragraphs(card?.obstacle ? spans.map(span => ({...span, tone: 'grey'})) : spans, width),
	);
});

export function textOf(entry: Entry, width: number): Line[] {
	return textByWidth(entry)(width);
}

/** One line at the left, and at the right the first of the others that fits. Nothing, if none does. */
export function spread(left: Line, rights: readonly Line[], width: number): Line | undefined {
	const gapTo = (right: Line): number => width - lengthOf(left) - lengthOf(right);
	const right = rights.find(each => gapTo(each) >= Math.sign(lengthOf(each) * lengthOf(left)));
	return right && [...left, {text: ' '.repeat(gapTo(right))}, ...right];
}

/** The name and the price on one line, if they fit. */
export function bandOf(entry: Entry, width: number, hasKeys: boolean): Line | undefined {
	const price = priceOf(entry);
	const rights = lengthOf(price) > 0 ? [price, priceOf(entry, true)] : [tagOf(entry), []];
	return spread(headOf(entry, hasKeys), rights, width);
}

export function tagOf({card}: Entry): Line {
	return [{text: card?.tag ?? '', tone: 'grey'}];
}
