import {describe, expect, test} from 'vitest';
import {playScreenOf} from '../../../source/app/play/screen.js';
import {playPresenterOf} from '../../../source/app/views/play/shown.js';
import {dialogueFor} from '../../../source/commands/line-mode.js';
import {readContent} from '../../../source/formats/index.js';
import {roomCodeOf} from '../../../source/formats/room-code.js';
import {dailyRoom, dailySetup, minutesFor} from '../../../source/modes/rooms/daily.js';
import {gradeRoom} from '../../../source/room/graded.js';
import {Storage} from '../../../source/storage/storage.js';
import {testApp} from '../../support/app.js';
import {clearRoom, digTrap, inRoom, roomIn} from '../../support/rooms.js';
import {shown} from '../../support/stage.js';

/** The top row shows 1 1 1, so a leap proves A2 or C2 safe. */
const json = JSON.stringify({name: 'Three ones', rules: ['plain'], rows: ['...', '.*.', '..*'], open: 'A1 B1 C1'});
const [given] = readContent(Buffer.from(json)).rooms;
const opened = (options = {}) => testApp(options).do({type: 'open-room', ...given});
const viewOf = app => playPresenterOf(app.state).view();
const button = (app, label: string) =>
	app.do({type: 'press', action: viewOf(app).buttons.find(each => each.label === label).action});
const tap = (app, x: number, y: number) => app.do({type: 'point', x, y, button: 'left'});
const said = app =>
	viewOf(app)
		.speech.map(({text}) => text)
		.join(' ');

function talk(overrides = {}) {
	const dialogue = dialogueFor({overrides}, new Storage(undefined), {isTerminal: false, columns: () => undefined});
	dialogue.open();
	return (...lines) => lines.map(line => dialogue.answer(line).join('\n')).at(-1);
}

describe('a room that has travelled', () => {
	test('opens as practice from its code or its JSON, typed or in line mode, and copies as the same code', () => {
		const code = roomCodeOf(given.room);
		expect(opened().press('y').heard.copies).toEqual([code]);
		expect(inRoom(testApp(), 'pairs').type(code).play.room).toMatchObject({
			practice: true,
			play: {room: {tiles: '....*...*'}},
		});
		expect(talk()(json)).toMatch(/Three ones.*practice/);
		expect(talk()(`open ${code}`, 'copy')).toBe(code);
	});

	test('makes the same room practice, if that is in play for a record', () => {
		const app = inRoom(testApp(), 'pairs');
		const {id} = app.play.room;
		expect(app.type(roomCodeOf(roomIn(app).room)).play.room).toMatchObject({id, practice: true});
	});
});

describe('the room of the day', () => {
	const dates = Array.from({length: 28}, (_, day) => new Date(Date.UTC(2030, 0, 14 + day)).toISOString().slice(0, 10));

	test('changes its rules, and never has two on a Monday', () => {
		const rules = dates.map(date => dailySetup(date).rules);
		expect(new Set(rules.map(String)).size).toBeGreaterThan(20);
		expect(new Set(rules.flatMap((ids, day) => (ids.length > 1 ? day % 7 : [])))).toEqual(new Set([2, 4, 6]));
	});

	test('is fair, of its grade, and rises from about three minutes on a Monday to under nine on a Sunday', () => {
		const minutesOn = day => {
			const {play, grade} = dailyRoom({date: dates[day], id: ''});
			expect(gradeRoom(play.room)).toMatchObject({isFair: true, grade});
			return minutesFor(play);
		};
		const meanOn = day => (minutesOn(day) + minutesOn(day + 7) + minutesOn(day + 14)) / 3;
		expect(minutesOn(0)).toBe(minutesOn(0));
		const rising = [2.5, meanOn(0), 4, meanOn(3), meanOn(6), 9];
		expect(rising).toEqual(rising.toSorted((a, b) => a - b));
	});

	test('a clean win begins a streak, and shares a grid; a second try is practice, and changes neither', () => {
		const start = {type: 'start-daily', mode: 'rooms'};
		const app = clearRoom(testApp().do(start));
		const record = app.state.records.dailyRoom;
		expect(record).toMatchObject({date: '2030-01-15', streak: 1, grid: expect.stringMatching(/^(?=.*[ld])[.ld]{10}$/)});
		expect(app.press('y').heard.copies[0]).toMatch(
			/^Minedelve daily room 2030-01-15: won in .*, streak 1(?:\n[⬜🟩🟦]{5}){2}$/u,
		);
		expect(digTrap(app.do(start)).play.room.practice).toBe(true);
		expect(app.state.records.dailyRoom).toEqual(record);
	});

	test('a loss at the first dig shows as that', () => {
		const app = digTrap(testApp().do({type: 'start-daily', mode: 'rooms'}));
		expect(app.state.records.dailyRoom).toMatchObject({streak: 0, grid: 'x---------'});
	});
});

describe('the pencil has three colours', () => {
	test('by keys, on a tile or on all that a clue reads', () => {
		const app = opened().type('go b1').press('%').type('go a2').press('& = %');
		expect(roomIn(app).coloured).toEqual({yellow: [4, 5], cyan: [3], magenta: [3]});
		expect(roomIn(app.press('z')).coloured).toBeUndefined();
	});

	test.each(['touch', 'one-tap', 'mouse'])(
		'by %s, which digs nothing, and they are told apart by signs',
		async pointer => {
			const app = button(button(opened({settings: {pointer}}), 'PENCIL'), 'COLOUR');
			tap(button(tap(tap(app, 0, 1), 1, 1), 'INK &'), 1, 1);
			expect(roomIn(tap(app, 2, 2))).toMatchObject({cover: 'ooo......', coloured: {yellow: [3, 4], cyan: [4, 8]}});
			expect((await shown(app)).text).toMatch(/%\W+%&/);
			expect(roomIn(button(app, 'WIPE')).coloured).toEqual({yellow: [3, 4], cyan: []});
		},
	);

	test('typed', () => {
		const say = talk();
		expect(say(json, 'yellow a2, b2')).toMatch(/^Coloured A2 and B2 yellow\./);
		expect(say('pencil & b2')).toMatch(/^Coloured B2 yellow and cyan\.[\s\S]*% +%&/);
		expect(say('wipe yellow', 'look b2')).toMatch(/hidden, cyan/);
		expect(say('wipe red')).toBe("The pencil's colours are yellow, cyan and magenta.");
	});
});

describe('WHY', () => {
	test('explains a plain dig, a mark, Tidy and a guess', () => {
		const say = talk();
		expect(say(json, 'da3', 'why')).toMatch(/^1\. Nothing proved A3 safe\. [A-C]\d could be proven/);
		const other = talk();
		expect(other(json, 'da2', 'da3', 'why')).toMatch(/^1\. [\s\S]*A3[^.]* safe\.$/);
		expect(other('tidy', 'why b2')).toMatch(/^1\. .*only B2 left, so that is a trap/);
		expect(other('why a1')).toMatch(/^A1 has no proof to show/);
	});

	test('has one place among the buttons, from the start to the review', async () => {
		const app = opened({columns: 80, rows: 24});
		const places = [];
		for (const next of [
			() => app,
			() => app.press('i'),
			() => app.press('w w'),
			() => app.press('P'),
			() => app.press('P').type('da2'),
			() => app.type('dc3'),
			() => app.press('x'),
		])
			places.push(
				(await shown(next())).text
					.split('\n')
					.findLast(line => line.includes('WHY'))
					.indexOf('WHY'),
			);
		expect(Math.max(...places) - Math.min(...places)).toBeLessThan(3);
	});

	test.each([
		[40, 20],
		[80, 24],
	])('at %ix%i every step begins on one row, and has the number that it has in print', async (columns, rows) => {
		const app = inRoom(testApp({columns, rows}), 'liar', 4).press('t i i');
		expect(said(app)).not.toMatch(/\d steps/);
		const count = playPresenterOf(app.state).readings.why().length;
		const places = new Set();
		for (let left = Math.min(6, playScreenOf(app.press('w').state).spotlight.reading.lines.length); left > 0; left--) {
			places.add(
				(await shown(app)).text.split('\n').findIndex(line => new RegExp(`\\b\\d+[a-z]?/${count} `).test(line)),
			);
			app.press('w');
		}
		expect(places.size).toBe(1);
		expect(places).not.toContain(-1);
	});
});

test('a review has the leaps made and the easiest way, each on the board as it was', () => {
	const app = opened().wait(7000).type('da2').type('dc3').press('x');
	expect(said(app)).toMatch(/^A2: 2 facts, 7s\. /);
	expect(playPresenterOf(app.state).board().covers).toBe('ooo......');
	expect(said(app.press('right'))).toMatch(/^C3: the end/);
	expect(viewOf(app.press('right')).title[0].text).toMatch(/^Easiest way 1\//);
	expect(viewOf(app.press('escape')).title[0].text).toBe('Game over');
	expect(talk()(json, 'review')).toBe('A room is reviewed once it has ended.');
	expect(talk()(json, 'da2', 'dc3', 'review')).toMatch(
		/^Your way: 1 leap\.\n1\. A2: 2 facts.*\n2\. C3: the end.*\nEasiest way: /,
	);
});

test('the settings judge a room, and take away Tidy', () => {
	expect(talk({judged: true})(json, 'da3')).toMatch(/Game over\.\s+A3 was unproven/);
	const app = opened({settings: {tidy: false}});
	expect(said(app.press('t'))).toMatch(/^Tidy is turned off/);
	expect(viewOf(app).buttons.map(({label}) => label)).not.toContain('TIDY');
});

test('WHY proves a hinted tile that the game had marked already', () => {
	const pattern = '{"rules": ["plain"], "rows": ["....", ".**.", "*..*"], "open": "A1 B1 C1 D1"}';
	const [room] = readContent(Buffer.from(pattern)).rooms;
	const app = testApp()
		.do({type: 'open-room', ...room})
		.type('dA2', 'go D2')
		.press('i i');
	expect(app.said).toContain('is marked as safe for certain');
	expect(said(app.press('w'))).not.toContain('for certain');
});

test('the review of a room that needs a guess says so', () => {
	const [toss] = readContent(Buffer.from('{"rules": ["plain"], "rows": ["..*", "..."], "open": "A1"}')).rooms;
	const app = testApp()
		.do({type: 'open-room', ...toss})
		.type('dC2')
		.press('x')
		.do({type: 'review-way'});
	expect(said(app)).toBe('No leap helps: this room needs a guess.');
});
