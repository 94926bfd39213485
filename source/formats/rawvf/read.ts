import type {Content} from '../format.js';
import {type Line, linesIn} from '../lines.js';
import type {MouseEvent} from '../recordings/buttons.js';
import {playClicks, recordingOf} from '../recordings/play-clicks.js';
import {eventOn} from './events.js';
import {type Header, readHeader} from './header.js';

function* eventsOn(lines: Iterable<Line>, header: Header): Generator<MouseEvent> {
	for (const line of lines) {
		const event = eventOn(line, header);
		if (event) yield event;
	}
}

export function readRawvf(text: string): Content {
	const lines = linesIn(text);
	const header = readHeader(lines);
	return recordingOf(playClicks(header.field, eventsOn(lines, header), header), header.player);
}
