import type {Size} from '../../board/grid.js';
import {cellUnder, type MouseEvent} from './buttons.js';
import type {ByteReader} from './byte-reader.js';

/** Where the pointer is at one moment, and the buttons held, each by its first letter. */
export type Sample = {readonly time: number; readonly x: number; readonly y: number; readonly held: string};

const buttons = ['l', 'r', 'm'];

/** `order` names the button of each bit, from the lowest. */
export function heldIn(bits: number, order: string): string {
	return [...order].filter((_, bit) => bits & (1 << bit)).join('');
}

/** For each bit of a sample, the place to which the key has shuffled it. */
function placesFor(key: number, length: number): number[] {
	const {sqrt, sin, cos} = Math;
	const [a, b] = [sqrt(key), sqrt(key + 1000)];
	const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
	const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
		.slice(0, length)
		.flatMap(value =>
			[
				...String(Math.round(Math.abs(value) * 1e8))
					.padStart(8, '0')
					.slice(0, 8),
			].map(Number),
		);
	return digits.map((_, place) => place).sort((one, other) => (digits[one] as number) - (digits[other] as number));
}

/** The samples of 0.97, which take 5 bytes each, or of 2006 and 2007, which take 6. */
export function* shuffledSamples(reader: ByteReader, length: 5 | 6): Generator<Sample> {
	const places = placesFor(reader.unsigned(2), length);
	const count = reader.unsigned(3);
	const first = reader.skip(count * length);
	for (let at = first; at < reader.offset; at += length) {
		const bits = (from: number, to: number): number => {
			let value = 0;
			for (let bit = to; bit >= from; bit--) {
				const place = places[bit] as number;
				value = value * 2 + (((reader.bytes[at + (place >> 3)] as number) >> (place & 7)) & 1);
			}
			return value;
		};
		const held = heldIn(bits(0, 2), 'rml');
		yield length === 5
			? {held, y: bits(3, 11), x: bits(12, 20), time: bits(21, 27) * 10 + bits(28, 37) * 1000}
			: {held, y: bits(3, 13) - 32, x: bits(14, 24) - 32, time: bits(25, 46)};
	}
}

/** A sample is a state, so the events are what changed since the one before. */
export function* eventsOf(samples: Iterable<Sample>, size: Size): Generator<MouseEvent> {
	let before = '';
	for (const {time, x, y, held} of samples) {
		const cell = cellUnder(size, x, y);
		const presses = buttons.filter(button => held.includes(button) && !before.includes(button));
		const releases = buttons.filter(button => before.includes(button) && !held.includes(button));
		const codes = ['mv', ...presses.map(button => `${button}c`), ...releases.map(button => `${button}r`)];
		for (const code of codes) yield {time, code, cell};
		before = held;
	}
}
