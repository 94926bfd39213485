import {expect, test} from 'vitest';
import {testApp} from '../support/app.js';
import {digMine, inKind} from '../support/scenes.js';
import {shown} from '../support/stage.js';

test('Expert fits 80x24 whole, with buttons three rows high', async () => {
	const {text, boxes} = await shown(testApp().do({type: 'start-preset', name: 'expert'}));
	expect(text.match(/^ *\d+ +(?:[❯ ]?·){30}/gm)).toHaveLength(16);
	expect(text).not.toContain('more');
	expect(boxes.filter(({height}) => height === 3)).toHaveLength(6);
});

test('cells grow with the terminal', async () => {
	const boardWidth = async (columns, rows) => {
		const {boxes} = await shown(testApp({columns, rows}).do({type: 'start-preset', name: 'beginner'}));
		return boxes.find(({height}) => height > 3).width;
	};
	expect(await boardWidth(80, 24)).toBeGreaterThan(await boardWidth(40, 20));
	expect(await boardWidth(200, 50)).toBeGreaterThan(await boardWidth(80, 24));
});

test('cells share rows only until a press could act on them', async () => {
	const seams = async app => (await shown(app)).text.match(/^ +▄{45}/gm)?.length > 9;
	const beginner = settings => testApp({settings}).do({type: 'start-preset', name: 'beginner'});
	for (const pointer of ['mouse', 'one-tap']) expect(await seams(beginner({pointer}))).toBe(false);
	expect(await seams(beginner({pointer: 'touch'}))).toBe(true);

	const app = beginner({}).press('space');
	expect(await seams(app)).toBe(true);
	const {board} = app.play.game;
	const cell = board.field.tiles.indexOf('*');
	app.do({type: 'point', x: cell % 9, y: Math.floor(cell / 9), button: 'left', isOnSeam: true});
	expect(app.play).toMatchObject({cursor: cell, game: {board}});
	expect(await seams(app)).toBe(false);
});

test('a narrow cursor stays within its cell', async () => {
	const {cells} = await shown(testApp({seed: 'narrow'}).do({type: 'start-preset', name: 'expert'}));
	const at = cells.findIndex(cell => cell.getChars() === '❯');
	const [mark, own, next, neighbour] = cells.slice(at);
	expect([own, next, neighbour].map(cell => cell.getChars())).toEqual(['·', ' ', '·']);
	expect(own.getBgColor()).toBe(mark.getBgColor());
	expect(next.getBgColor()).toBe(neighbour.getBgColor());
});

test('where a verdict takes the footer, the buttons name their keys', async () => {
	const app = testApp({seed: 'verdict'}).do({type: 'start-preset', name: 'beginner'});
	const keysUnder = /NEW +MENU *\n.* n +q *\n/;
	expect((await shown(app)).text).not.toMatch(keysUnder);
	const {text} = await shown(digMine(app).wait(2000).press('y'));
	expect(text).not.toContain('q menu');
	expect(text).toMatch(keysUnder);
});

test.each([
	[40, 20],
	[50, 26],
	[50, 30],
	[50, 50],
])('on a phone of %ix%i the buttons stay put from room to room', async (columns, rows) => {
	const places = new Set();
	for (const [id, depth] of [
		['hall', 1],
		['shrine', 3],
		['lair', 3],
		['hall', 20],
		['stairs', 20],
	]) {
		const app = inKind(testApp({columns, rows, settings: {pointer: 'touch'}}), id, undefined, depth);
		const {text} = await shown(app);
		places.add(String(['REVEAL', 'FLAG', 'MORE'].map(label => text.indexOf(label))));
		if (rows < 30) continue;
		expect(text).not.toContain(' more ');
		expect((await shown(app.do({type: 'say', text: 'Brief.'}))).text).toContain('LANTERN');
	}
	expect(places.size).toBe(1);
});

test('the map is in words, and has no passage that looks like rock', async () => {
	const {text} = await shown(testApp({seed: 'a'}).do({type: 'start-run'}).press('m'));
	expect(text).toMatch(/stairs\?/);
	expect(text).toMatch(/==|\|\|/);
	expect(text).not.toMatch(/CHS|#/);
});

test.each([
	['mouse', 'Keys'],
	['touch', 'Touch'],
])('for a player by %s, the help begins with %s', async (pointer, heading) => {
	const {text} = await shown(testApp({settings: {pointer}}).do({type: 'menu'}, {type: 'open', screen: 'help'}));
	expect(/ (Keys|Touch|Mouse) {3}/.exec(text)[1]).toBe(heading);
});

test('a hint brings far clues into sight', async () => {
	const app = testApp({seed: 'far'}).do({
		type: 'start-game',
		setup: {width: 100, height: 60, mines: 900, noGuess: false},
	});
	expect((await shown(app.press('space home pageup pageup pageup i'))).text).toMatch(/\[\d\]|\(\d/);
});

test('a terminal that is too small asks for more room, and takes no move', async () => {
	const app = testApp({columns: 30, rows: 10}).do({type: 'start-preset', name: 'beginner'}).press('space');
	expect((await shown(app)).text).toContain('40x20');
	expect(app.play.game.status).toBe('ready');
});
