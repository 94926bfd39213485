import {describe, expect, test} from 'vitest';
import {nextTickIn} from '../../source/app/timing.js';
import {sectionView} from '../../source/app/views/menu.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {digTrap, inRoom as inDelve, pick} from '../delve-play/scenes.js';
import {testApp} from '../support/app.js';
import {inRoom} from '../support/rooms.js';
import {inKind} from '../support/scenes.js';

const asking = () => testApp({asksFirst: true});
const begun = app => app.do({type: 'start-preset', name: 'expert'}).press('space');
const viewOf = app => shownPresenterOf(app.state).view();
const labelsOf = app => viewOf(app).buttons.map(({label}) => label);

describe('what costs a record', () => {
	test.each(['i', 'o', 's'])('%s asks first, and costs nothing if it is declined', key => {
		const app = begun(asking()).press(key);
		expect(app.dialog.entries[0].label).toBe('No, play on');
		expect(app.press('n').play.game).toMatchObject({assisted: false, practice: false});
		expect(app.press(key).dialog).toBeDefined();
	});

	test('is asked about once, and the title says that the game no longer counts', () => {
		const app = begun(asking()).press('i y');
		expect(app.hint).toBeDefined();
		expect(viewOf(app).unranked).toBe('with hints');
		expect(app.press('n y space o').dialog).toBeUndefined();
		expect(app.play.game.assisted).toBe(true);
	});

	test('is always asked about in a daily', () => {
		const app = testApp({asksFirst: true, settings: {knownCosts: ['help', 'save']}});
		app.do({type: 'start-daily', mode: 'classic'}).press('s');
		expect(app.dialog.text[1].text).toContain('ranked try');
		expect(app.press('escape').play.game.practice).toBe(false);
	});

	test("includes a room's hint and a dungeon's seed, and has no button", () => {
		const room = inRoom(asking(), 'pairs');
		expect([...labelsOf(begun(asking())), ...labelsOf(room)].filter(label => /HINT|ODDS|SAVE/.test(label))).toEqual([]);
		expect(room.press('i').dialog.title).toBe('Take help?');
		expect(asking().do({type: 'start-run'}).type('copy').dialog.title).toBe('Copy the seed?');
	});
});

test('a screen opened from a section of the menu goes back to that section', () => {
	const app = testApp().do({type: 'menu'}, {type: 'section', section: 'more'});
	app.do(sectionView(app.state, 'more').entries[2].action);
	expect(app.screen).toBe('settings');
	expect(app.press('escape').state.stack.at(-1).section).toBe('more');
	expect(app.press('escape').state.stack).toHaveLength(1);
	expect(app.heard.hasQuit).toBe(false);
});

describe('the form of a custom game', () => {
	const form = () => testApp().do({type: 'menu'}, {type: 'open', screen: 'custom'});

	test('keeps the density as the board grows, by steps or by typing, until the mines are changed', () => {
		const app = form().press(`${'right '.repeat(20)}down 3 2`);
		expect(app.state.settings).toMatchObject({customRows: 32, customColumns: 32, customMines: 156});
		expect(app.press('down 3 2 up 1 6').state.settings.customMines).toBe(16);
	});

	test('takes a seed by taps', () => {
		const app = form().do({type: 'seed-pad'});
		for (const label of ['a', '7', 'x', 'DEL', 'DONE']) pick(app, label);
		expect(app.press('enter').play.game).toMatchObject({seed: 'a7', practice: true});
	});
});

test("a lair's header has no traps, and Dowse names the key that turns it", () => {
	expect(viewOf(inKind(testApp(), 'lair')).gauges[0].label).toBe('Foes');
	expect(inKind(testApp(), 'hall').press('2').said).toContain('Tab turns it');
});

test('the page of details gives the message back', () => {
	const app = begun(testApp()).do({type: 'say', text: 'Hello.'}).press('/');
	expect(app.screen).toBe('details');
	expect(app.press('escape').said).toBe('Hello.');
});

test('an animation ends within a second, and then nothing ticks', () => {
	const app = digTrap(inDelve(testApp(), 'hall'));
	expect(app.state.animations.map(({kind}) => kind)).toContain('death');
	expect(nextTickIn(app.state)).toBeDefined();
	expect(nextTickIn(app.wait(700).state)).toBeUndefined();
});
