import {difficultyOf} from '../../board/bbbv.js';
import {minesOf} from '../../board/field.js';
import {pointOf} from '../../board/grid.js';
import type {Replay} from '../../game/replay.js';
import {InputError} from '../../text/input-error.js';
import {bitmapOf} from '../bitmap.js';
import type {Origin} from '../format.js';
import {usualSquareSize} from './buttons.js';
import {evfCodes, waitCode} from './evf-events.js';
import {type PlainEvent, plainClicksOf} from './plain-clicks.js';

export const summaryBits = {won: 0x80, noFlags: 0x10};
export const marksOffBit = 0x80;
/** 4 is Windows 7's rules, under which the first dig opens an area, and in 9 only a forced guess is safe. */
const modes = {random: 4, standard: 0, 'no-guess': 5, judged: 9, known: 1};
const longestTime = 2 ** 32 - 1;
const longestWait = 0xffff;

const twoBytes = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];
const zeros = (count: number): number[] => new Array<number>(count).fill(0);

function eventBytes({field}: Replay, events: readonly PlainEvent[]): number[] {
	const bytes: number[] = [];
	// ms-toollib takes no wait before the first event.
	let [clock, left, top] = [Math.round(events[0]?.time ?? 0), 0, 0];
	for (const {time, code, cell} of events) {
		let gap = Math.max(0, Math.round(time) - clock);
		clock += gap;
		for (; gap > 0xff; gap -= Math.min(gap, longestWait)) bytes.push(waitCode, ...twoBytes(Math.min(gap, longestWait)));
		const [x = 0, y = 0] = pointOf(field, cell).map(index => (index + 0.5) * usualSquareSize);
		bytes.push(evfCodes.indexOf(code) + 1, gap, ...twoBytes(x - left), ...twoBytes(y - top));
		[left, top] = [x, y];
	}
	return bytes;
}

/** Version 4, with no name, date, device or checksum, and no claim to be official or fair. */
export function evfBytes(replay: Replay, origin: Origin = 'random'): Uint8Array {
	const {field, result, elapsed} = replay;
	const events = plainClicksOf(replay);
	if (elapsed > longestTime || events.some(({time}) => time > longestTime))
		throw new InputError('This game took longer than the 49 days that EVF can hold.');
	// A reader's clock stops at the last event.
	const time = Math.round(events.at(-1)?.time ?? 0);
	const usesFlags = events.some(({code}) => code === 'rc');
	const summary = (result === 'won' ? summaryBits.won : 0) | (usesFlags ? 0 : summaryBits.noFlags);
	return Uint8Array.from([
		...[4, summary, marksOffBit, field.height, field.width, ...twoBytes(minesOf(field).length), usualSquareSize],
		...[modes[origin], difficultyOf(field).bbbv, time >>> 16, time].flatMap(twoBytes),
		// The country, the times of the start and the end, the program, three empty names, and no device.
		...[...Buffer.from('XX'), ...zeros(16), ...Buffer.from('Minedelve\0'), ...zeros(3), ...twoBytes(0)],
		...bitmapOf(field),
		...twoBytes(0),
		...eventBytes(replay, events),
		...[0, ...twoBytes(0)],
	]);
}
