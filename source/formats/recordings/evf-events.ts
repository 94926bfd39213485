import type {Size} from '../../board/grid.js';
import {cellUnder, type MouseEvent} from './buttons.js';
import type {ByteReader} from './byte-reader.js';

/** From code 1 on. "both" is the second button of a chord going down, and a letter alone a button that changes. */
export const evfCodes = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'both', 'l', 'r', 'm'];
export const waitCode = 255;
const gameCodes = [81, 82, 83, 99];
const checksumLength = 32;

type Pointed = {readonly time: number; readonly code: string; readonly x: number; readonly y: number};

function unknown(reader: ByteReader, kind: number): Error {
	return reader.fault(`has an event of the unknown kind ${kind}`);
}

/** Versions 0 to 3. */
function* absoluteEvents(reader: ByteReader): Generator<Pointed> {
	let kind = reader.unsigned();
	for (; kind !== 0 && kind !== 255; kind = reader.unsigned()) {
		const code = evfCodes[kind - 1];
		if (!code) throw unknown(reader, kind);
		yield {code, time: reader.unsigned(3), x: reader.unsigned(2), y: reader.unsigned(2)};
	}
	reader.part = 'checksum';
	reader.skip(kind === 0 ? checksumLength : 0);
}

/** Version 4, in which each time and place is a step from the last. */
function* relativeEvents(reader: ByteReader): Generator<Pointed> {
	let [time, x, y] = [0, 0, 0];
	for (let kind = reader.unsigned(); kind !== 0; kind = reader.unsigned()) {
		const code = evfCodes[kind - 1];
		const isCellLook = kind >= 100 && kind <= 121;
		const isMetric = kind === 200 || kind === 201;
		if (!(code || isCellLook || isMetric || kind === waitCode || gameCodes.includes(kind))) throw unknown(reader, kind);
		time += reader.unsigned(kind === waitCode ? 2 : 1);
		if (isCellLook || isMetric) reader.skip(kind === 200 ? 10 : 2);
		if (kind === 201) reader.ended();
		if (code) {
			x += reader.signed(2);
			y += reader.signed(2);
		}
		if (code || gameCodes.includes(kind)) yield {time, code: code ?? 'mv', x, y};
	}
	reader.part = 'checksum';
	reader.counted(2);
}

/** Reads to the end of the checksum, and spells every event as a plain press or release. */
export function* evfEventsIn(
	reader: ByteReader,
	version: number,
	size: Size,
	squareSize: number,
): Generator<MouseEvent> {
	reader.part = 'events';
	const held = new Set<string>();
	const spelled = (code: string): string[] => {
		if (code === 'both') return ['l', 'r'].filter(button => !held.has(button)).map(button => `${button}c`);
		return [code.length === 1 ? code + (held.has(code) ? 'r' : 'c') : code];
	};
	for (const event of version === 4 ? relativeEvents(reader) : absoluteEvents(reader)) {
		const cell = cellUnder(size, event.x, event.y, squareSize);
		for (const code of spelled(event.code)) {
			if (code[1] === 'c') held.add(code.charAt(0));
			if (code[1] === 'r') held.delete(code.charAt(0));
			yield {time: event.time, code, cell};
		}
	}
}
