import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {mayRepeat} from '../../source/app/keys/repeating.js';
import {heldKeyFilter} from '../../source/terminal/held-keys.js';
import {inputReader} from '../../source/terminal/input-reader.js';
import {testApp} from '../support/app.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Feeds chunks, with a number for each pause between them. Only j may repeat. */
function heardOf(script) {
	const heard = [];
	const hear = input => heard.push(input.key ?? input.type);
	const feed = inputReader(heldKeyFilter(key => key === 'j', hear));
	for (const step of script) typeof step === 'number' ? vi.advanceTimersByTime(step) : feed(step);
	return heard;
}

const held = (key, delay, gap, count = 20) => [key, delay, ...Array(count).fill([key, gap]).flat()];

test.each([
	[250, 33],
	[500, 30],
	[500, 90],
	[660, 40],
	[200, 10],
	[30, 30],
])('a key that repeats after %i ms, every %i, acts once, and again when it is pressed again', (delay, gap) => {
	for (const key of ['\r', ' ', '\u001B']) {
		for (const count of [20, 21]) {
			const hold = held(key, delay, gap, count);
			expect(heardOf([...hold, 2000])).toHaveLength(1);
			expect(heardOf([...hold, 250, key, 2000])).toHaveLength(2);
		}
	}
});

test('a hold outlasts a click, and a link that stalls', () => {
	const script = [...held('\r', 500, 33), '\u001B[<0;1;1M', 10, '\r', 300, '\r'.repeat(9), 300, '\r'.repeat(9), 2000];
	expect(heardOf(script)).toEqual(['enter', 'press']);
});

test.each([80, 120, 200, 300, 500, 700, 900])('presses %i ms apart all count', gap => {
	expect(heardOf([...held('\r', gap, gap, 5), 200])).toHaveLength(6);
});

test('bursts count whole, and nothing changes places', () => {
	expect(heardOf(['\r\r\r\r', 2, '\r'])).toHaveLength(5);
	expect(heardOf(['\r', 300, '\r', 20, 'f', 20, '\r']).join()).toBe('enter,enter,f,enter');
});

test('a key that may repeat never waits', () => {
	expect(heardOf([...held('j', 500, 33), 'j'])).toHaveLength(22);
});

test('moving, flagging and typing may repeat; digging, choosing, hints and leaving may not', () => {
	const app = testApp().do({type: 'start-preset', name: 'expert'});
	const repeating = () =>
		'left tab f space enter i n q'
			.split(' ')
			.filter(key => mayRepeat(app.state, key))
			.join(' ');
	expect(repeating()).toBe('left tab f');
	app.press(':');
	expect(repeating()).toBe('left tab f space i n q');
	app.press('escape q');
	expect(repeating()).toBe('left tab f i n');
});

test('a held arrow stops at a door', () => {
	const app = testApp({seed: 'hands'}).do({type: 'start-run'});
	const {width, height} = app.play.run.room.board.field;
	const stopped = (x, y) =>
		['up', 'down', 'left', 'right'].filter(key => !mayRepeat(app.do({type: 'select', x, y}).state, key));
	const places = Array.from({length: width * height}, (_, at) => [at % width, Math.floor(at / width)]);
	expect(stopped(1, 1)).toEqual([]);
	expect(places.flatMap(place => stopped(...place))).not.toEqual([]);
});
