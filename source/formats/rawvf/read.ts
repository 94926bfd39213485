import {quoted} from '../../text/printable.js';
import type {Content, Format, Source} from '../format.js';
import {faultAt, linesIn, type SourceLine} from '../lines.js';
import {cellUnder, type MouseEvent} from '../recordings/buttons.js';
import {playClicks, recordingOf} from '../recordings/play-clicks.js';
import {type Header, readHeader} from './header.js';
import {rawvfText} from './write.js';

const mouseEvent =
	/^(-?\d{1,9}(?:[.,]\d+)?)\s+([lrm][cr]|mv|sc|mt)(?:\s+(?:-?\d+\s+-?\d+\s*)?\(\s*(-?[\d.]+)\s+(-?[\d.]+)\s*\)|$)/;
/** What the recording program says came of the clicks. It is not trusted: the clicks are played instead. */
const commentary =
	/^(?:-?[\d.,]+\s+)?(?:events\s*:|(?:number\d|closed|flag|pressed|pressedqm|questionmark|blast|start|won|lost|boom|nonstandard|s[xy])(?:\s|$))/;

/** The mouse event on a line, if it holds one. A line that is no event at all is a fault. */
function eventOn({number, text}: SourceLine, {field, squareSize}: Header): MouseEvent | undefined {
	const lowered = text.toLowerCase();
	// By index, since taking an array apart is slow until V8 has optimised it, and a recording has thousands of lines.
	const {1: seconds, 2: code, 3: left, 4: top} = mouseEvent.exec(lowered) ?? [];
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

/** Stops at a line that is no event, and adds its fault to `faults`. */
function* eventsOn(lines: Iterable<SourceLine>, header: Header, faults: unknown[]): Generator<MouseEvent> {
	try {
		for (const line of lines) {
			const event = eventOn(line, header);
			if (event) yield event;
		}
	} catch (error) {
		faults.push(error);
	}
}

function read({text}: Source): Content {
	const lines = linesIn(text);
	const header = readHeader(lines);
	const faults: unknown[] = [];
	const replay = playClicks(header.field, eventsOn(lines, header, faults), header);
	// Anything may follow the end of the game.
	if (faults.length > 0 && replay.result === 'unfinished') throw faults[0];
	return recordingOf(replay, header.player);
}

const longestHeader = 65_536;

/** No one header line is in every recording. A row with dots in it marks a plain board with such a line as its title. */
function recognises({text}: Source): boolean {
	const top = text.slice(0, longestHeader);
	return /^[ \t]*(?:rawvf_version|width|events)[ \t]*:/im.test(top) && !/^[ \t*]*\.[ \t.*]*$/m.test(top);
}

export const rawvf: Format = {name: 'RAWVF replay', recognises, read, exporter: {extension: 'rawvf', write: rawvfText}};
