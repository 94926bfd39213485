import {quoted} from '../../text/printable.js';
import {faultAt, type Line} from '../lines.js';
import {cellUnder, type MouseEvent} from '../recordings/buttons.js';
import type {Header} from './header.js';

const mouseEvent =
	/^(-?\d{1,9}(?:[.,]\d+)?)\s+([lrm][cr]|mv|sc|mt)(?:\s+(?:-?\d+\s+-?\d+\s*)?\(\s*(-?[\d.]+)\s+(-?[\d.]+)\s*\)|$)/;
/** What the recording program says came of the clicks. It is not trusted: the clicks are played instead. */
const commentary =
	/^(?:-?[\d.,]+\s+)?(?:events\s*:|(?:number\d|closed|flag|pressed|pressedqm|questionmark|blast|start|won|lost|boom|nonstandard|s[xy])(?:\s|$))/;

/** The mouse event on a line, if it holds one. A line that is no event at all is a fault. */
export function eventOn({number, text}: Line, {field, squareSize}: Header): MouseEvent | undefined {
	const lowered = text.toLowerCase();
	const [, seconds, code, left, top] = mouseEvent.exec(lowered) ?? [];
	if (seconds === undefined || code === undefined || (left === undefined && code !== 'mt')) {
		if (commentary.test(lowered) || /^[a-z_]+:/.test(lowered)) return undefined;
		const cause =
			/^[0*]+$/.test(text) && text.length === field.width
				? `is a row past the height of ${field.height}`
				: 'is cut off, or is not an event';
		throw faultAt(number, `${quoted(text, 30)} ${cause}`);
	}
	const time = Math.round(Number(seconds.replace(',', '.')) * 1000);
	return {time, code, cell: cellUnder(field, Number(left), Number(top), squareSize)};
}
