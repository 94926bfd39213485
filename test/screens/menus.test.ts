import {expect, test} from 'vitest';
import {keptPreview} from '../../source/app/views/previews/kept.js';
import {trueColour} from '../../source/terminal/colours.js';
import {testApp} from '../support/app.js';
import {handsOn} from '../support/hands.js';
import {digMine, inKind, win} from '../support/scenes.js';
import {bytesPerKey, drawn} from '../support/stage.js';

const appAt = (columns: number, rows: number, settings = {}, depth = trueColour) =>
	testApp({columns, rows, depth, settings: {animations: false, ...settings}});
const phone = () => appAt(40, 20, {pointer: 'touch'});

async function boxOf(app, label: string) {
	const {boxes, lines} = await drawn(app);
	const wordsIn = ({x, y, width, height}) => lines.slice(y, y + height).map(line => line.slice(x, x + width));
	return boxes.find(box => wordsIn(box).some(line => new RegExp(`(^| )${label}[ :]`).test(line)));
}

async function tap(app, ...labels: string[]) {
	for (const label of labels) {
		const {x, y} = await boxOf(app, label);
		const {send, unmount} = handsOn(app);
		send(`\u001B[<0;${x + 1};${y + 1}M\u001B[<0;${x + 1};${y + 1}m`);
		unmount();
	}
	return app;
}

test('a large terminal has a wall around the slab, which is written once', async () => {
	const app = appAt(140, 40).do({type: 'menu'}, {type: 'open', screen: 'custom'});
	const {lines} = await drawn(app);
	expect(lines[20]).toMatch(/^▀+│.*│▀+$/);
	expect(lines.find(line => line.includes('Custom game'))).toMatch(/╭─+ Custom game ─+╮/);
	const [still, step] = await bytesPerKey(app, ['z', 'down']);
	expect(still).toBe(0);
	expect(step).toBeLessThan(400);
});

test('with sixteen colours the slab has only its edge', async () => {
	const {lines} = await drawn(appAt(140, 40, {}, 16).do({type: 'menu'}, {type: 'open', screen: 'custom'}));
	expect(lines[20]).toMatch(/^ +│.*│ +$/);
});

test('a board of the menu shows its record, and the wheel moves on to the next', async () => {
	const app = win(appAt(80, 24).do({type: 'start-preset', name: 'beginner'}));
	const seconds = (app.play.game.elapsed / 1000).toFixed(2);
	app.do({type: 'menu'}, {type: 'section', section: 'classic'});
	expect((await drawn(app)).text).toMatch(new RegExp(`Best ${seconds}s +Won 1/1 +Streak 1 `));
	const {send, unmount} = handsOn(app);
	send('\u001B[<65;5;5M\r');
	unmount();
	expect(app.play.game.setup.mines).toBe(40);
});

test('a kept game cannot be studied from the menu while its clock is stopped', () => {
	const app = appAt(80, 24).do({type: 'start-preset', name: 'expert'}).press('space q');
	const [{board}] = keptPreview(app.state.shelf[0], app.state).exhibits;
	const open = Array.from(board.covers, (_, cell) => board.tileAt(cell)).filter(({state}) => state === 'open');
	expect(new Set(open.map(({text}) => text))).toEqual(new Set(['0']));
});

test('a room is given a seed by taps, and is then practice', async () => {
	const app = phone().do({type: 'menu'}, {type: 'set', patch: {rulesMet: ['liar']}}, {type: 'pick-room'});
	await tap(app, 'SEED', 'a', '7', 'DONE');
	expect((await drawn(app)).text).toContain('Liars at grade 2, as practice.');
	expect((await tap(app, 'START')).play.room).toMatchObject({seed: 'a7', practice: true});
});

test('a typed seed is shown, and Enter or Esc leads back to the picker', async () => {
	const app = await tap(appAt(80, 24, {pointer: 'mouse'}).do({type: 'menu'}, {type: 'pick-room'}), 'SEED');
	expect((await drawn(app)).text).toContain('Seed:');
	expect([app.type('abc').state.seed, app.dialog.layout]).toEqual(['abc', 'picker']);
	expect([(await tap(app, 'SEED')).press('escape').state.seed, app.dialog.layout]).toEqual(['abc', 'picker']);
});

test('Esc steps back from a part of the picker, and then leaves it', () => {
	const app = appAt(80, 24).do({type: 'menu'}, {type: 'pick-room', choice: 'law'});
	expect(app.press('escape').dialog.layout).toBe('picker');
	expect(app.press('escape').dialog).toBeUndefined();
});

test('behind MORE, a row parts what costs a record from the rest, until the game is over', async () => {
	const app = phone().do({type: 'start-preset', name: 'expert'}).press('space').do({type: 'more'});
	const {y: top} = await boxOf(app, 'PAUSE');
	for (const label of ['HINT', 'ODDS', 'RESTART', 'SAVE']) {
		const {y, height} = await boxOf(app, label);
		expect(y + height).toBeLessThan(top);
	}
	expect((await drawn(app)).text).toContain('at a cost');
	expect(
		(await drawn(win(phone().do({type: 'start-preset', name: 'beginner'})).do({type: 'more'}))).text,
	).not.toContain('cost');
});

test('going back leaves the highlight on the entry that was chosen', async () => {
	const app = appAt(80, 24).do({type: 'menu'}, {type: 'section', section: 'more'}, {type: 'open', screen: 'settings'});
	expect((await drawn(app.press('q'))).text).toContain('❯ Settings');
	expect((await drawn(app.press('q'))).text).toContain('❯ More');
	expect((await drawn(app.do({type: 'pick-room'}).press('escape'))).text).toContain('❯ Start here');
});

test('MORE names a key by what it does here, not by what it does in a classic game', () => {
	const labelsIn = app => app.do({type: 'more'}).dialog.entries.map(({label, key}) => `${key} ${label}`);
	expect(labelsIn(digMine(inKind(phone(), 'hall')))).toContain('r REPLAY');
	expect(labelsIn(inKind(phone(), 'hall').press('tab 2'))).not.toContain('tab NEXT CELL');
});
