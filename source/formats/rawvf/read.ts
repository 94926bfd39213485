import type {Content} from '../format.js';
import {type Line, linesIn} from '../lines.js';
import type {MouseEvent} from '../recordings/buttons.js';
import {playClicks, recordingOf} from '../recordings/play-clicks.js';
import {eventOn} from './events.js';
import {type Header, readHeader} from './header.js';

/** Stops at a line that is no event, and adds its fault to `faults`. */
function* eventsOn(lines: Iterable<Line>, header: Header, faults: unknown[]): Generator<MouseEvent> {
	try {
		for (const line of lines) {
			const event = eventOn(line, header);
			if (event) yield event;
		}
	} catch (error) {
		faults.push(error);
	}
}

export function readRawvf(text: string): Content {
	const lines = linesIn(text);
	const header = readHeader(lines);
	const faults: unknown[] = [];
	const replay = playClicks(header.field, eventsOn(lines, header, faults), header);
	// Anything may follow the end of the game.
	if (faults.length > 0 && replay.result === 'unfinished') throw faults[0];
	return recordingOf(replay, header.player);
}
