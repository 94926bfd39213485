import {mkdirSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {afterEach, describe, expect, test} from 'vitest';
import {menuEntries} from '../../source/app/views/menu.js';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {parseCell} from '../../source/board/coordinates.js';
import {pointOf} from '../../source/board/grid.js';
import {dialogueFor} from '../../source/commands/line-mode.js';
import {starsIn, starsOf} from '../../source/modes/path/progress.js';
import {chapters, pathRooms, roomNamed} from '../../source/modes/path/rooms/list.js';
import {stepIn} from '../../source/modes/path/state/steps.js';
import {selectedRoom} from '../../source/modes/path/views/map.js';
import {tidy} from '../../source/room/dig.js';
import {Storage} from '../../source/storage/storage.js';
import {testApp} from '../support/app.js';
import {inRoom} from '../support/rooms.js';
import {win} from '../support/scenes.js';
import {drawn} from '../support/stage.js';
import {cleanUp, scratchFolder} from '../support/terminal.js';

afterEach(cleanUp);

const touch = {settings: {pointer: 'touch'}};
const at = (id, app = testApp()) => app.do({type: 'path', id});
const viewOf = app => playPresenterOf(app.state).view();
const speech = app =>
	viewOf(app)
		.speech.map(({text}) => text)
		.join(' ');
const lit = app => viewOf(app).buttons.filter(({rank}) => rank === 'main');
const stars = (app, id) => starsOf(app.state, roomNamed(id));
const pick = (app, label) => app.do(app.dialog.entries.find(entry => entry.label.startsWith(label)).action);

function cleared(app) {
	const {tiles} = app.play.room.play.room;
	for (const [cell, tile] of [...tiles].entries())
		if (tile === '.' && app.play.room.play.cover[cell] !== 'o') app.do({type: 'room-move', move: {type: 'dig', cell}});
	return app;
}

describe('steps', () => {
	test.each(pathRooms.filter(({steps}) => steps.length > 0).map(place => [place.id, place]))(
		'of %s are made by tapping the tile, and then the one lit button',
		(id, {steps, idea}) => {
			const app = at(id, testApp(touch));
			for (const [, name, reason, note] of steps) {
				expect(speech(app)).toContain(reason);
				const {room} = app.play.room.play;
				const [x, y] = pointOf(room, parseCell(room, name));
				app.do({type: 'point', x, y, button: 'left'});
				expect(lit(app)).toHaveLength(1);
				app.do(lit(app)[0].action);
				if (note !== undefined) pick(app, String(note));
				expect(speech(app)).not.toMatch(/leap!/i);
			}
			expect([stepIn(app.play), app.play.slips]).toEqual([undefined, 0]);
			expect(speech(app)).toContain(idea);
			// Tidy trusts no flag, yet it must go on from those that the lesson dictated.
			const {certain, room, status} = tidy(app.play.room.play).play;
			const flags = steps.filter(([verb]) => verb === 'flag').map(([, name]) => parseCell(room, name));
			if (status === 'playing') expect(certain.traps).toEqual(expect.arrayContaining(flags));
		},
	);

	test('light no button until the tile is selected, and stop the wrong one', () => {
		const app = at('dig-1', testApp(touch));
		expect([lit(app), speech(app)]).toEqual([[], expect.stringContaining('Tap C3 to select it.')]);
		expect(app.type('dC3').said).toBe('C3 is a trap: flag it.');
		expect(app.type('fC3', 'fC3').said).toContain('leave it');
		expect(app.play.slips).toBe(0);
	});
});

test('a finger has REVEAL lit on a hidden tile, CHORD on a clue that has its flags, and else nothing', () => {
	const litAt = (app, x, y) => lit(app.do({type: 'point', x, y, button: 'left'})).map(({label}) => label);
	const room = at('dig-4', testApp(touch));
	expect([litAt(room, 0, 0), litAt(room, 4, 3)]).toEqual([['REVEAL'], []]);
	expect([litAt(room.type('fE3'), 4, 3), litAt(room, 4, 2)]).toEqual([['CHORD'], []]);
});

test('WHY is the fifth button in every room, and TIDY is only where it leaves something to do', () => {
	for (const {id} of pathRooms) {
		const app = at(id, testApp(touch));
		const labels = viewOf(app).buttons.map(({label}) => label);
		const hasTidied = !/^(This step comes first|Tidy would leave you nothing)/.test(app.press('t').said);
		expect([id, labels[4], app.play.room.play.status, hasTidied]).toEqual([
			id,
			'WHY',
			'playing',
			labels.includes('TIDY'),
		]);
	}
});

test('with one tap, the switch is where each step wants it', () => {
	const app = at('dig-2', testApp({settings: {pointer: 'one-tap'}}));
	const tap = (x, y) => app.do({type: 'point', x, y, button: 'left'});
	const on = () => viewOf(app).buttons.find(({isOn}) => isOn).label;
	expect([on(), tap(3, 0) && on(), tap(3, 1) && on(), tap(2, 2) && on()]).toEqual(['FLAG', 'FLAG', 'REVEAL', 'REVEAL']);
	expect([stepIn(app.play), app.play.slips]).toEqual([undefined, 0]);
});

describe('stars', () => {
	test('a slip is taken back with its proof, and costs one', () => {
		const app = at('dig-2');
		const cell = app.play.room.play.room.tiles.lastIndexOf('*');
		app.do({type: 'room-move', move: {type: 'dig', cell}});
		expect(app.said).toMatch(/^A slip, taken back: \^ marks the trap\. [A-E]\d was (provably a trap|a guess).* is /);
		expect(app.play.room.play).toMatchObject({status: 'playing', certain: {traps: [cell]}});
		expect(app.press('w').said).toMatch(/^1\/\d/);
		expect(stars(cleared(app), 'dig-2')).toBe(2);
	});

	test('are those of the best try, and are stored with the room under way', () => {
		const folder = scratchFolder();
		const app = at('leap-3', testApp({folder}));
		expect(stars(cleared(app.press('i')), 'leap-3')).toBe(2);
		expect(stars(cleared(app.press('r')), 'leap-3')).toBe(3);
		expect(stars(cleared(app.press('r i')), 'leap-3')).toBe(3);
		app.press('enter i').do({type: 'quit'});
		const later = at(undefined, testApp({folder}));
		expect([starsIn(later.state), later.play.room.seed, later.play.room.play.hints]).toEqual([3, 'leap-4', 1]);
	});

	test('lessons that were had in an earlier release count, and rules met since do not', () => {
		const folder = scratchFolder();
		mkdirSync(folder, {recursive: true});
		writeFileSync(
			path.join(folder, 'settings.json'),
			'{"version":2,"lessonsOffered":true,"rulesMet":["liar","lairs"]}',
		);
		testApp({folder}).do({type: 'set', patch: {rulesMet: ['liar', 'pairs']}});
		const app = testApp({folder});
		expect(pathRooms.filter(({id}) => stars(app, id) === 1).map(({id}) => id)).toEqual(['dig-1', 'liar-1']);
		expect(at(undefined, app).play.room.seed).toBe('dig-2');
	});
});

test('a newcomer is led through two chapters to a fair board, the delve and the rest', () => {
	const app = testApp({...touch, asksFirst: true}).do({type: 'menu'});
	const first = () => menuEntries(app.do({type: 'menu'}).state)[0];
	cleared(app.do(first().action).wait(41_000));
	expect(app.dialog.text[0].text).toBe('Your first room, in 41 seconds.');
	expect(pick(app, 'SWITCH TO ONE TAP').state.settings.pointer).toBe('one-tap');
	while (lit(cleared(app))[0].label === 'NEXT') app.do(lit(app)[0].action);
	const beginner = viewOf(app).buttons.find(({label}) => label === 'BEGINNER');
	expect([app.play.room.seed, lit(app)[0].label, first().label]).toEqual(['leap-5', 'DELVE', 'First delve']);
	expect(app.do(beginner.action).play.game.setup).toMatchObject({width: 9, mines: 10, noGuess: true});
	expect(win(app).dialog.entries[0].label).toBe('TRY THE DELVE');
	expect(speech(app.press('escape'))).toMatch(/^You win! Your first board, in [^,]+\. Next, try the DELVE\.$/);
	expect(first().label).toBe('First delve');
	expect(app.do(first().action).play.run.hero).toBe('squire');
});

test("a rule's lesson is its chapter's first room, which leads back to the game as it was left", () => {
	const app = inRoom(testApp(), 'pairs');
	const left = app.play.room;
	expect(app.press('T').play.room.seed).toBe('pairs-1');
	expect(cleared(app).press('enter').play.room).toEqual(left);
});

describe('the map', () => {
	test.each([
		[40, 20],
		[54, 28],
		[80, 24],
		[140, 40],
	])('names every chapter at %ix%i, by keys', async (columns, rows) => {
		const app = testApp({columns, rows}).do({type: 'menu'}, {type: 'path-map'});
		let seen = '';
		for (let before = {}; before !== selectedRoom(app.state); app.press('down')) {
			before = selectedRoom(app.state);
			seen += (await drawn(app)).text;
		}
		expect(chapters.filter(({name}) => !seen.includes(name))).toEqual([]);
		expect(app.press('end left enter').play.room.seed).toBe('last-door-4');
	});
});

test('every reason and idea is whole on the smallest screen', async () => {
	const cut = [];
	const check = async (app, id, words) => {
		if (!(await drawn(app)).text.replace(/\s+/g, ' ').includes(words)) cut.push(`${id}: ${words}`);
	};
	for (const {id, steps, idea} of pathRooms) {
		const app = at(id, testApp({...touch, columns: 40, rows: 20}));
		const {room} = app.play.room.play;
		for (const [verb, name, reason, number] of steps) {
			await check(app, id, `${reason} ${app.play.cursor === parseCell(room, name) ? 'Now tap' : 'Tap'}`);
			const cell = parseCell(room, name);
			app.do({
				type: 'room-move',
				move: {type: verb === 'reveal' ? 'dig' : verb, cell, letter: room.shown[cell], number},
			});
		}
		await check(app, id, idea);
	}
	expect(cut).toEqual([]);
});

test('TIDY makes no step of a lesson, and comes with the words that explain it', () => {
	const sandwich = at('leap-3').type('fD3', 'fB3').press('t');
	expect([sandwich.said, stepIn(sandwich.play).name]).toEqual(['This step comes first.', 'C3']);
	const app = at('leap-1', testApp(touch));
	const isMet = () => [viewOf(app).buttons.some(({label}) => label === 'TIDY'), speech(app).includes('TIDY')];
	expect(isMet()).toEqual([false, false]);
	app.type('dC3', 'dC5');
	expect(isMet()).toEqual([true, true]);
});

test('the first three chapters have tiles of two rows or more on a phone', async () => {
	for (const {id} of chapters.slice(0, 3).flatMap(({rooms}) => rooms)) {
		const lines = (await drawn(at(id, testApp({...touch, columns: 54, rows: 28})))).text.split('\n');
		const [first, second] = [1, 2].map(row => lines.findIndex(line => line.trimStart().startsWith(`${row} #`)));
		expect([id, first > 0 && second - first > 1]).toEqual([id, true]);
	}
});

test('a leap that comes before its chapter is explained', () => {
	const app = at('dig-5');
	app.do({type: 'room-move', move: {type: 'dig', cell: parseCell(app.play.room.play.room, 'E3')}});
	expect(speech(app)).toMatch(/^Leap!.* A leap is a move that no one clue proves/);
});

test('MORE leaves out what is on the screen', () => {
	const labels = shown =>
		at('liar-2')
			.do({type: 'more', shown})
			.dialog.entries.map(({label}) => label);
	const shown = [{type: 'room-move', move: {type: 'tidy'}}, {type: 'hint'}, {type: 'menu'}];
	expect(labels([]).filter(label => !labels(shown).includes(label))).toEqual(['TIDY', 'HINT']);
});

test('the line mode teaches, counts stars and opens rooms by name', () => {
	const listener = {isTerminal: false, columns: () => undefined};
	const dialogue = dialogueFor({opening: {type: 'path'}, overrides: {}}, new Storage(undefined), listener);
	const say = (...lines) => lines.map(line => dialogue.answer(line).join('\n')).at(-1);
	expect(dialogue.open().join('\n')).toMatch(/First Light \(dig-1\)[\s\S]*Type FC3\./);
	expect(say('fc3', 'dd3', 'dc4', 'dd4')).toMatch(/You win! Three stars[\s\S]*Type next/);
	expect(say('map')).toContain('(dig): 3 0 0 0 0');
	expect(say('next')).toContain('(dig-2)');
	expect(say('path Liars')).toContain('(liar-1)');
	expect(say('path heavy')).toContain('A dark tile is in [ ].');
	expect(say('path liar-9')).toMatch(/^The path has no room "liar-9"/);
});

test('the first win says what one tap does, whole on the smallest screen', async () => {
	const app = cleared(at('dig-1', testApp({...touch, asksFirst: true, columns: 40, rows: 20})));
	const {text} = await drawn(app);
	expect(text.replace(/\s+/g, ' ')).toContain(app.dialog.text.at(-1).text);
	expect(text).toMatch(/REVEAL.*FLAG.*NEXT ROOM.*ONE TAP/s);
});
