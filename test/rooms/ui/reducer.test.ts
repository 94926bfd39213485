import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {playScreenOf} from '../../../source/app/play/screen.js';
import {statisticsLines} from '../../../source/app/reader/statistics.js';
import {playPresenterOf} from '../../../source/app/views/play/shown.js';
import {pointOf} from '../../../source/board/grid.js';
import {roomCodeOf} from '../../../source/formats/room-code.js';
import {seededRoom} from '../../../source/room/graded.js';
import {testApp} from '../../support/app.js';
import {clearRoom, digEasiest, digTrap, hiddenCells, inRoom, nameOf, roomIn} from '../../support/rooms.js';

const choose = (app, label: string) =>
	app.do({type: 'press', action: app.dialog.entries.find(entry => entry.label.startsWith(label)).action});
const button = (app, label: string) =>
	app.do({
		type: 'press',
		action: playPresenterOf(app.state)
			.view()
			.buttons.find(each => each.label === label).action,
	});
const tap = (app, cell: number) => {
	const [x, y] = pointOf(roomIn(app).room, cell);
	return app.do({type: 'point', x, y, button: 'left'});
};
const tileAt = (app, cell: number) => playPresenterOf(app.state).board().tileAt(cell);
const withRole = (app, role: string) =>
	[...roomIn(app).cover].flatMap((_, cell) => (tileAt(app, cell).roles.includes(role) ? [cell] : []));
const touch = {settings: {pointer: 'touch'}};

describe('a single room', () => {
	test('a seed deals the room that is printed for it, as practice, and its code can be copied', () => {
		const app = testApp({seed: 'a b'}).do({type: 'start-room', setup: {rules: ['liar'], grade: 1}});
		expect(roomIn(app).room).toEqual(seededRoom(['liar'], 1, 'a b').room);
		expect(app.press('y').heard.copies).toEqual([roomCodeOf(roomIn(app).room)]);
		expect(playScreenOf(clearRoom(app).state).ending[0].text).toMatch(/^You win! .* Practice is counted apart\.$/);
		expect(app.storage.load('2030-01-15').records.rooms).toEqual({tallies: [], practice: {played: 1, won: 1}});
	});

	test('it is saved at each move, and is continued in the next launch', () => {
		const folder = mkdtempSync(path.join(tmpdir(), 'minedelve-'));
		onTestFinished(() => rmSync(folder, {recursive: true}));
		const first = digEasiest(inRoom(testApp({folder}), 'pairs'))
			.wait(3000)
			.do({type: 'quit'});
		const second = testApp({folder}).do({type: 'continue', id: first.play.room.id});
		expect(roomIn(second)).toEqual(roomIn(first));
		expect(second.play.room.elapsed).toBe(3000);
	});

	test('a clean win, a win with a hint, a death and a room given up are each counted as what they are', () => {
		const app = testApp();
		clearRoom(inRoom(app, 'pairs'));
		clearRoom(inRoom(app, 'pairs').press('i'));
		digTrap(inRoom(app, 'pairs'));
		digEasiest(inRoom(app, 'pairs')).press('r');
		expect(app.dialog.title).toBe('Abandon your room?');
		expect(app.press('y').play.room).toMatchObject({practice: true, log: ''});
		const {records} = app.storage.load('2030-01-15');
		expect(records.rooms.tallies).toMatchObject([{rules: 'pairs', grade: 1, played: 4, won: 2, clean: 1}]);
		expect(statisticsLines({records, today: '2030-01-15'}, 80).join('\n')).toMatch(/pairs\n.*\n 1 +4 +2 +1 /);
	});

	test('a leap is answered, lights its facts until the next move, and has a proof', () => {
		const app = digEasiest(inRoom(testApp(), 'liar', 2).press('t'));
		expect(app.said).toMatch(/^Leap! /);
		expect(withRole(app, 'fact').length).toBeGreaterThan(1);
		expect(app.press('w').said).toMatch(/^1\/\d+ /);
		app.type(`flag ${nameOf(app, hiddenCells(app, '*')[0])}`);
		expect(withRole(app, 'fact')).toEqual([]);
		expect(app.press('w').said).toContain('no proof on show');
	});

	test('a hint points, then names the move, then reads its proof', () => {
		const app = inRoom(testApp(), 'liar', 2).press('t i');
		expect(withRole(app, 'shown-safe')).toEqual([]);
		const [cell] = withRole(app.press('i'), 'shown-safe');
		expect(hiddenCells(app, '.')).toContain(cell);
		expect(app.said).toContain(nameOf(app, cell));
		expect(withRole(app.type(`safe ${nameOf(app, cell)}`), 'shown-safe')).toEqual([cell]);
		expect(app.press('i').said).toMatch(/^1\//);
		expect(roomIn(app).hints).toBe(1);
	});

	test('the pencil marks by taps, digs nothing, and is wiped at once', () => {
		const app = button(inRoom(testApp(touch), 'liar'), 'PENCIL');
		const [one, other] = hiddenCells(app, '*');
		button(tap(button(tap(app, one), 'SAFE?'), other), 'TRAP?');
		expect([withRole(app, 'pencil-safe'), withRole(app, 'pencil-trap')]).toEqual([[one], [other]]);
		expect(roomIn(button(button(app, 'WIPE'), 'DONE')).cover).toMatch(/^[.o]+$/);
		expect(roomIn(button(app, 'REVEAL')).status).toBe('lost');
	});

	test('flagging a letter notes its number, which then stands on its tiles', () => {
		const app = inRoom(testApp(touch), 'cipher');
		const [cell] = roomIn(app).room.open;
		const letter = tileAt(app, cell).text;
		choose(button(tap(app, cell), 'FLAG'), '2');
		expect(tileAt(app, cell).text).toBe(`${letter}2`);
		expect(tileAt(app.press('3'), cell).text).toBe(`${letter}3`);
		expect(tileAt(app.type(`${letter}=?`), cell).text).toBe(letter);
	});

	test('flagging a clue marks the suspect', () => {
		const app = inRoom(testApp(touch), 'mimic');
		const [cell] = roomIn(app).room.open;
		expect(withRole(button(tap(app, cell), 'FLAG'), 'suspect')).toEqual([cell]);
	});

	test('a watcher reads nothing behind a flag', () => {
		const app = testApp().do({type: 'rule-lessons', rules: ['sight']});
		const reads = () =>
			playPresenterOf(app.state)
				.board()
				.countedFrom(5)
				.map(cell => nameOf(app, cell));
		expect(reads().sort()).toEqual(['A1', 'A3', 'A4', 'A5', 'B2', 'C2', 'D2', 'E2']);
		app.type('fb1', 'dc2', 'fd2');
		expect(reads().sort()).toEqual(['A1', 'A3', 'A4', 'A5', 'B2', 'C2', 'D2']);
	});

	test('MORE has every aid, each under its own name', () => {
		const app = inRoom(testApp(touch), 'cipher').press('i i').do({type: 'more'});
		const labels = app.dialog.entries.map(({label}) => label);
		expect(labels).toEqual(
			expect.arrayContaining(['TIDY', 'HINT', 'WHY', 'PENCIL', 'KEY', 'RULES', 'RESTART', 'COPY']),
		);
		expect(labels.filter(label => ['SAVE', 'REPLAY', 'EXPORT', 'ODDS'].includes(label))).toEqual([]);
	});

	test('a pause hides the room and stops its clock', () => {
		const app = digEasiest(inRoom(testApp(), 'pairs')).wait(1000).press('p').wait(5000);
		expect(tileAt(app, roomIn(app).room.open[0]).state).toBe('veiled');
		expect(app.press('p').play.room.elapsed).toBe(1000);
	});
});

describe('the picker', () => {
	const picker = () => testApp().do({type: 'menu'}, {type: 'pick-room'});

	test('a forbidden rule cannot be picked, and says why', () => {
		const app = ['Clues', 'Watchers', 'Reach', 'Crossing'].reduce(choose, picker());
		expect(app.dialog.text[0].text).toMatch(/^Watchers cannot go with Crossing, since /);
		expect(app.state.settings.roomRules).toEqual(['sight']);
	});

	test('rules are drawn at random', () => {
		const drawn = Array.from({length: 10}, () => picker().dialog.entries.find(({label}) => label === 'RANDOM'));
		expect(new Set(drawn.map(({action}) => String(action.setup.rules))).size).toBeGreaterThan(4);
	});
});
