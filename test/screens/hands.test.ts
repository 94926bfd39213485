import {afterEach, expect, test, vi} from 'vitest';
import {promptOf} from '../../source/app/stack.js';
import {nextTickIn} from '../../source/app/timing.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {cellName} from '../../source/board/coordinates.js';
import {fieldFromRows} from '../../source/board/field.js';
import {gameOnBoard} from '../../source/game/game.js';
import {testApp} from '../support/app.js';
import {handsOn} from '../support/hands.js';
import {digMine} from '../support/scenes.js';
import {shown} from '../support/stage.js';

const mounts = [];
afterEach(() => {
	for (const hands of mounts.splice(0)) hands.unmount();
	vi.useRealTimers();
});

function inHand(app) {
	const hands = handsOn(app);
	mounts.push(hands);
	return {app, ...hands};
}

/** A1 is a mine, and B2 is an open 1. The mines on the right keep every opening small. */
function table(settings = {}) {
	const board = {field: fieldFromRows(['*..**', '...**', '...**', '***..']), cover: '......o'.padEnd(20, '.')};
	const app = testApp({columns: 40, rows: 20, settings: {pointer: 'mouse', ...settings}});
	const hands = inHand(app.do({type: 'start-given', game: gameOnBoard(board, 'given')}));
	return {...hands, covers: () => [0, 5].map(at => app.play.game.board.cover.slice(at, at + 3)).join('/')};
}

const flag = '+right A1, -right A1';
const [untouched, flagged, chorded] = ['.../.o.', '1../.o.', '1oo/ooo'];

test.each([
	['+left B1', untouched],
	['+left B1, -left B1', '.o./.o.'],
	['+left A1, move B1, -left B1', '.o./.o.'],
	['+left A1, move off, -left off', untouched],
	['+left A1, -left off', untouched],
	['+left off, move A1, -left A1', untouched],
	[`${flag}, +left B1, move B2, -left B2`, flagged],
	[`${flag}, +left B2, -left B2`, chorded],
	[`${flag}, +middle B2, -middle B2`, chorded],
	[`${flag}, +left B2, +right B2, -right B2`, chorded],
	[`${flag}, +right B2, +left B2, -right B2, move D1, -left D1`, chorded],
	['+left A1, +right A1, -right A1, -left A1', untouched],
	['+right A1, +left A1, -left A1, -right A1', untouched],
	['+left A1, +right A1, -left A1, +left A1, -left A1, -right A1', untouched],
	['+right A1, move B2, +left B2, -left B2, -right B2', chorded],
	['+right A1, move B1, -right B1', flagged],
	...['ctrl', 'alt', 'shift'].map(key => [`+${key} A1, -${key} A1`, flagged]),
	['+ctrl A1, -left A1', flagged],
	[`${flag}, ${flag}`, untouched],
])('%s leaves %s', (script, expected) => {
	// The old form differs in its releases, which matter most where a mine is pressed.
	for (const form of script.startsWith('+left A1') ? ['sgr', 'old'] : ['sgr']) {
		const {mouse, covers} = table();
		mouse(script, form);
		expect(covers()).toBe(expected);
	}
});

test('the cell under a held button is pressed, and a chord presses all around', () => {
	const {app, mouse} = table();
	const pressed = () =>
		[0, 1, 2, 5, 6].filter(cell => shownPresenterOf(app.state).board().tileAt(cell).roles.includes('pressed'));
	for (const [step, cells] of [
		['+left A1', [0]],
		['move B1', [1]],
		['move off', []],
		['move B2, +right B2', [0, 1, 2, 5]],
		['-left B2', []],
	]) {
		mouse(step);
		expect(pressed()).toEqual(cells);
	}
});

test('question marks come by f, and by a right click only when asked for', () => {
	const plain = table();
	plain.mouse(flag);
	plain.send('f');
	const asked = table({questionClicks: true});
	asked.mouse(`${flag}, ${flag}`);
	expect([plain.covers(), asked.covers()]).toEqual(['?../.o.', '?../.o.']);
});

test('in one-tap mode a tap digs, and a slide does nothing', () => {
	const {mouse, covers} = table({pointer: 'one-tap'});
	mouse('+left A1, -left B1, +left A1, move B1, move A1, -left A1');
	expect(covers()).toBe(untouched);
	mouse('+left B1, -left B1');
	expect(covers()).toBe('.o./.o.');
});

test('a terminal that sends only presses is found out, and loses no click', () => {
	const sgr = table();
	sgr.mouse('+left B1, +left C1, +right A1');
	expect(sgr.covers()).toBe('1oo/.o.');
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	const old = table();
	old.mouse('+left B1', 'old');
	vi.advanceTimersByTime(600);
	expect(old.covers()).toBe('.o./.o.');
});

test('a trap in the dungeon is spared by sliding away, and flagged and cleared by right clicks', () => {
	const {app, mouse} = inHand(testApp({seed: 'hands', settings: {pointer: 'mouse'}}).do({type: 'start-run'}));
	const {board} = app.play.run.room;
	const trap = board.field.tiles.indexOf('*');
	const name = cellName(board.field, trap);
	mouse(`+left ${name}, move off, -left off, +ctrl ${name}, -ctrl ${name}`);
	expect(app.play.run.room.board.cover[trap]).toBe('1');
	mouse(`+right ${name}, -right ${name}`);
	expect(app.play.run.room.board).toEqual(board);
	expect(app.press('f2').dialog.title).toBe('Abandon your run?');
});

test('F2 and the face start a new game with no question', async () => {
	const byKey = table();
	byKey.mouse(flag);
	byKey.send('\u001BOQ');
	const byFace = table();
	byFace.app.do({type: 'resize', size: {width: 80, height: 24}});
	byFace.mouse(flag);
	byFace.send(`\u001B[<0;${(await shown(byFace.app)).text.indexOf(':)') + 1};1M`);
	for (const {app} of [byKey, byFace]) {
		expect([app.dialog, app.play.game.status, app.play.game.log]).toEqual([undefined, 'ready', '']);
	}
});

test.each([hands => hands.send(' '), hands => hands.mouse('+left C1, -left C1')])(
	'Space or a click starts anew, once the verdict has had a moment',
	again => {
		const hands = table();
		hands.mouse('+left A1, -left A1');
		again(hands);
		expect(hands.app.wait(1000).play.game.status).toBe('lost');
		again(hands);
		expect(hands.app.play.game).toMatchObject({status: 'ready', log: ''});
	},
);

test.each(['touch', 'one-tap', undefined])('with the pointer %s, a tap on a lost board keeps the verdict', pointer => {
	const {app, mouse} = table({pointer});
	const verdict = app.type('DA1').wait(5000).said;
	mouse('+left C1, -left C1');
	expect([app.play.game.status, app.said]).toEqual(['lost', verdict]);
});

test('after a lost daily, neither Space nor a click leads on, or asks about another game', () => {
	const app = testApp({settings: {pointer: 'mouse'}}).do({type: 'start-preset', name: 'expert'});
	const {send, mouse} = inHand(digMine(app.type('DE5').do({type: 'start-daily', mode: 'classic'})).wait(5000));
	mouse('+left C1, -left C1');
	send(' ');
	expect([app.dialog, app.play.game.status]).toEqual([undefined, 'lost']);
});

test('Esc closes a proof that is being read, and only then leaves the room', () => {
	const app = testApp({seed: 'hands'}).do({type: 'start-room', setup: {rules: ['liar'], grade: 2}});
	expect(app.press('i i w').said).toMatch(/^1\/\d/);
	expect([app.press('escape').screen, app.said]).toEqual(['play', '']);
	expect(app.press('w').said).toMatch(/^1\/\d/);
	expect(app.press('escape escape').screen).toBe('menu');
});

test('the title flickers, and is at rest within ten seconds', () => {
	const app = testApp();
	expect(nextTickIn(app.wait(1000).state)).toBeLessThan(200);
	expect(nextTickIn(app.wait(8000).state)).toBeUndefined();
});

test.each([
	['Caps Lock', 'KH'],
	['Russian', 'лр'],
	['Russian with Caps Lock', 'ЛР'],
	['Greek', 'κη'],
	['Hebrew', 'לי'],
	['Persian', 'نا'],
	['full width', 'ｋｈ'],
	['the keypad', '7'],
	['a Persian keypad', '۸۴'],
])('%s moves the cursor', (_, keys) => {
	const {app, send} = table();
	send(keys);
	expect(app.play.cursor).toBe(6);
});

test('other layouts flag, type commands and leave; an unknown letter and a capital F say what is wrong', async () => {
	const {app, send, covers} = table();
	send('Аф1\r');
	expect(covers()).toBe(flagged);
	send('地');
	expect(app.said).toContain('Latin layout');
	send('F');
	expect((await shown(app)).text).toContain('Caps Lock');
	send('\r;');
	expect(app.screen).toBe('play');
	send('ξ;');
	expect(app.screen).toBe('menu');
});

test('in a run, L is the log, unless Caps Lock has shown itself', () => {
	const {app, send} = inHand(testApp({seed: 'hands'}).do({type: 'start-run'}));
	send('L');
	expect([app.screen, app.state.notice.parts[0].text]).toEqual(['log', expect.stringContaining('Caps Lock')]);
	send('QL');
	expect(app.screen).toBe('play');
});

test('Home, End and Delete edit the prompt, and the arrows stop at its ends', () => {
	const {app, send} = table();
	const [home, end, erase, left, right] = ['H', 'F', '3~', 'D', 'C'].map(tail => `\u001B[${tail}`);
	send(`:xa1${erase}${home}${left}${erase}f${end}${right}2${left}${left}${erase}`);
	expect(promptOf(app.state).text).toBe('fa2');
});

test("the pencil's own key is not taken for Caps Lock", () => {
	const {app, send} = inHand(testApp().do({type: 'start-room', setup: {rules: ['liar'], grade: 1}}));
	send('P');
	expect([app.state.stack.at(-1).isPencilling, app.state.notice]).toEqual([true, undefined]);
});
