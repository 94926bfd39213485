import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import {afterEach, describe, expect, test} from 'vitest';
import {runViewerOf} from '../../source/app/replay/state/run-viewer.js';
import {windowOn} from '../../source/app/views/play/board-view.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {storedFrame, wholeFrames} from '../../source/formats/frames/changes.js';
import {readContent} from '../../source/formats/index.js';
import {replayLines} from '../../source/lines/replay-lines.js';
import {nextBotMove} from '../../source/modes/dungeon/bots/reasoner.js';
import {testApp} from '../support/app.js';
import {repeats} from '../support/repeats.js';
import {digEasiest, digTrap, inRoom} from '../support/rooms.js';
import {drawn} from '../support/stage.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';

afterEach(cleanUp);

const botMove = app => app.do({type: 'press', action: {type: 'run-move', move: nextBotMove(app.play.run)}});
const abandon = app => app.do({type: 'abandon'});
const viewerIn = app => app.state.stack.at(-1);
const speechIn = app =>
	shownPresenterOf(app.state)
		.view()
		.speech.map(({text}) => text)
		.join(' ');

function seen({state}) {
	const {view, board, map} = shownPresenterOf(state);
	const {shape, gauges, notes, light} = view();
	const {tiles, cursor} = windowOn(board(), [-1, -1], shape);
	return {tiles, cursor, gauges, notes, light, rooms: map?.().floor.rooms.map(({state, doors}) => [state, doors])};
}

function released(home = '') {
	const folder = scratchFolder();
	cpSync(path.join('test/fixtures/1.0-delve', home, 'minedelve'), folder, {recursive: true});
	return folder;
}

describe('a replay shows what was shown', () => {
	test('at every move of a run, across launches, from the statistics', () => {
		const folder = scratchFolder();
		let app = testApp({folder, seed: 'watched'}).do({type: 'start-run', floorSize: 2});
		const {id} = app.play.run;
		const shown = [seen(app)];
		while (app.play.run.depth < 2) {
			shown.push(seen(botMove(app)));
			if (shown.length !== 9) continue;
			app.storage.close();
			app = testApp({folder}).do({type: 'continue', id});
		}
		abandon(app);
		app = testApp({folder}).do({type: 'menu'}, {type: 'open', screen: 'statistics'}, {type: 'turn-to', page: -1});
		const {records} = app.state;
		app.do({type: 'press', action: app.press('w').dialog.entries[0].action});
		expect(shown.map((_, step) => seen(step === 0 ? app : app.press('right')))).toEqual(shown);
		expect(viewerIn(app).descents).toEqual([shown.length - 1]);
		const {doors} = viewerIn(app);
		expect(['home', 'down', 'down right up'].map(keys => viewerIn(app.press(keys)).wanted)).toEqual([
			0,
			doors[0],
			doors[1],
		]);
		expect(viewerIn(app.press('home space').wait(1400)).wanted).toBe(2);
		expect(app.press('q').state).toMatchObject({records, shelf: []});
	});

	test('of a room, but only once it has ended', () => {
		const app = inRoom(testApp(), 'liar');
		const shown = [seen(app), seen(digEasiest(app))];
		expect(app.type('replay').said).toBe('A room can be watched once it has ended.');
		shown.push(seen(digTrap(app)));
		expect([seen(app.press('v')), seen(app.press('right')), seen(app.press('right'))]).toEqual(shown);
		expect(speechIn(app)).toMatch(/^Move 2\/2: dig [A-Z]\d\. Game over/);
		expect(app.storage.replay(app.state.records.roomReplays[0].id).frames).toHaveLength(3);
	});

	test('with the proof of a death, which comes after the run is saved', () => {
		const app = testApp({folder: scratchFolder(), seed: 'dying'}).do({type: 'start-run'});
		while (app.play.run.status === 'alive') {
			const {field, cover} = app.play.run.room.board;
			const cell = [...field.tiles].findIndex((tile, at) => tile === '*' && cover[at] === '.');
			app.do({type: 'move', move: {type: 'dig', cell}});
		}
		const {frameAt, times} = runViewerOf(app.storage.replay(app.play.run.id));
		expect(times).toHaveLength(app.play.revision);
		expect(
			frameAt(times.length)
				.speech.map(({text}) => text)
				.join(' '),
		).toMatch(/^Game over.* provably safe/);
	});
});

test('changes lead from any frame to any other', () => {
	const {value} = fc.letrec(tie => ({
		value: fc.oneof(
			{maxDepth: 3},
			fc.nat(2),
			fc.array(tie('value'), {maxLength: 2}),
			fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), {noNullPrototype: true}),
		),
	}));
	const property = fc.property(fc.array(value, {minLength: 2}), values => {
		// A part of a frame is never a list at one time and an object at another.
		const named = part =>
			Array.isArray(part)
				? {list: part.map(named)}
				: typeof part === 'object'
					? Object.fromEntries(Object.entries(part).map(([key, each]) => [key, named(each)]))
					: part;
		const frames = values.map(part => ({part: named(part)}));
		const stored = frames.map((frame, index) => storedFrame(frame, frames[index - 1]));
		expect(wholeFrames(JSON.parse(JSON.stringify(stored)))).toEqual(frames);
	});
	fc.assert(property, {seed: 1, numRuns: repeats(1000)});
});

describe('what release ecdb568 stored', () => {
	test.each([
		['test8-0', 100, /Game over: killed by a trap in a hall\. B1 was a guess/],
		['test12-0', 143, /Game over: killed by a trap in a cave\. C3 was provably safe/],
	])('replay %s plays to its end, and then needs no old rules', (id, moves, end) => {
		const app = testApp({folder: released()}).do({type: 'menu'}, {type: 'watch', id}).press('end');
		expect(viewerIn(app).wanted).toBe(moves);
		expect(speechIn(app)).toMatch(end);
		const {log, frames} = app.storage.replay(id);
		expect([log, frames.length]).toEqual([undefined, moves + 1]);
	});

	test('a living run goes on, and its replay has the moves of both releases', () => {
		const folder = released();
		const logged = readFileSync(path.join(folder, 'session.moves/test19-0.log'), 'utf8').split('\n').length - 1;
		const first = testApp({folder}).do({type: 'continue', id: 'test19-0'});
		const shown = [seen(first), seen(botMove(first))];
		first.storage.close();
		const app = abandon(testApp({folder}).do({type: 'continue', id: 'test19-0'})).press('r');
		expect(seen(app.do({type: 'viewer-step', by: logged}))).toEqual({...shown[0], notes: expect.any(Array)});
		expect(seen(app.press('right'))).toEqual(shown[1]);
	});

	test('a damaged log plays as far as it can, says so, and is left as it is', () => {
		const folder = released();
		const file = path.join(folder, 'replays/test13-0.json');
		const text = readFileSync(file, 'utf8').replace('abandon ', 'dig 0 ');
		writeFileSync(file, text);
		const app = testApp({folder}).do({type: 'menu'}, {type: 'watch', id: 'test13-0'});
		expect([app.screen, app.said]).toEqual(['run-replay', expect.stringContaining('is missing')]);
		expect(readFileSync(file, 'utf8')).toBe(text);
	});
});

describe('a replay from elsewhere', () => {
	const fileOf = (frames, version = 2) => Buffer.from(JSON.stringify({format: 'minedelve-run', version, frames}));
	const oldFrame = () => {
		const app = testApp({folder: released()}).do({type: 'menu'}, {type: 'watch', id: 'test9-0'});
		return viewerIn(app).frameAt(3);
	};

	test('of a later version is named as such', () => {
		expect(() => readContent(fileOf([{whole: {}}], 3))).toThrow('from a newer Minedelve');
	});

	test('passes over unknown parts, roles and pictures, and prints no escape code', async () => {
		const frame = oldFrame();
		const whole = {
			...frame,
			weather: 'rain',
			speech: [{text: 'Boo\u001B[2J', tone: 'mauve'}],
			panel: [{heading: 'Gorgon', picture: 'constructor', text: []}],
			board: {...frame.board, tiles: frame.board.tiles.map(() => 'open,7,glowing fact,,7')},
		};
		const {replay} = readContent(fileOf([{whole}, {changes: {speech: [{text: 'Hiss\u009B'}]}}]));
		const app = testApp().do({type: 'view', replay});
		expect(seen(app).tiles[12]).toEqual({state: 'open', text: '7', value: 7, roles: ['fact']});
		expect((await drawn(app)).text).toMatch(/Gorgon[\s\S]*Boo\?\[2J/);
		expect(replayLines(replay)).toContain('Move 1: Hiss?');
	});

	test('is drawn and told whatever one of its values has become', async () => {
		const fight = {
			name: 'Rat',
			picture: 'rat',
			health: 5,
			full: 9,
			facts: [{text: 'Bites'}],
			leaps: [{clues: 2, worth: 10}],
		};
		const frame = JSON.parse(JSON.stringify({...oldFrame(), fight}));
		const pathsIn = value =>
			value && typeof value === 'object'
				? Object.entries(value)
						.filter(([key]) => !(key > 1))
						.flatMap(([key, part]) => [[key], ...pathsIn(part).map(rest => [key, ...rest])])
				: [];
		const values = [null, 0, -1, 999, 1e9, '', 'x'.repeat(1500), [], [[]], {}, true];
		const property = fc.asyncProperty(
			fc.constantFrom(...pathsIn(frame)),
			fc.constantFrom(...values),
			fc.constantFrom([40, 20], [140, 40]),
			async (keys, value, [columns, rows]) => {
				const changes = keys.reduceRight((inner, key) => ({[key]: inner}), value);
				const {replay} = readContent(fileOf([{whole: frame}, {changes}]));
				const app = testApp({columns, rows}).do({type: 'view', replay});
				for (const key of ['right', 'm']) expect((await drawn(app.press(key))).text).toContain('PLAY');
				expect(replayLines(replay)[0]).toBe('Replay: 1 move.');
			},
		);
		await fc.assert(property, {seed: 1, numRuns: repeats(300)});
	});
});
