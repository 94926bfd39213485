import {setTimeout as pause} from 'node:timers/promises';
import {afterEach, describe, expect, onTestFinished, test} from 'vitest';
import {showDialog, withoutOverlay} from '../../source/app/stack.js';
import {relics} from '../../source/modes/delve/rules/index.js';
import {entering, firstRun, runIn} from '../delve/scenes.js';
import {inShop, pick, playing, sightIn, testApp} from '../delve-play/scenes.js';
import {handsOn} from '../support/hands.js';

import {drawn, mounted} from '../support/stage.js';

let hands: ReturnType<typeof handsOn> | undefined;
afterEach(() => {
	hands?.unmount();
	hands = undefined;
});

const phone = () => testApp({columns: 40, rows: 20, settings: {pointer: 'touch'}});
const desk = () => testApp({columns: 80, rows: 24, settings: {pointer: 'mouse'}});

/** Gives a function that taps the first place where a word now stands. */
async function fingerOn(app) {
	const {lines} = await drawn(app);
	hands = handsOn(app);
	return (word: string) => {
		const y = lines.findIndex(line => line.includes(word));
		const place = `\u001B[<0;${lines[y].indexOf(word) + 1};${y + 1}`;
		hands.send(`${place}M${place}m`);
	};
}

describe('by taps', () => {
	test.each([0, 2])('relic %i takes two, lit or not, and one spends nothing', async index => {
		const app = playing(phone(), firstRun()).press('g');
		const {name} = sightIn(app).offers[index];
		const tap = await fingerOn(app);
		tap(name);
		expect(sightIn(app).relics).toEqual([]);
		tap(name);
		expect(sightIn(app).relics.map(relic => relic.name)).toEqual([name]);
	});

	test('a tap on another card puts the first one down', async () => {
		const app = playing(phone(), firstRun()).press('g');
		const [first, second] = sightIn(app).offers;
		const tap = await fingerOn(app);
		for (const {name} of [first, second, first]) tap(name);
		expect(sightIn(app).relics).toEqual([]);
	});

	test('a ware is read and then asked about', async () => {
		const app = inShop(phone(), 99).press('g');
		const tap = await fingerOn(app);
		tap('Oil');
		expect(app.dialog.title).toBe('Shop');
		tap('Oil');
		expect([app.dialog.title, sightIn(app).gold]).toEqual(['Oil?', 99]);
	});

	test('a pact is sworn by one', async () => {
		const app = phone().do({type: 'plan-delve', step: 'pacts'});
		(await fingerOn(app))('Dusk');
		expect(app.dialog.entries.filter(({card}) => card?.isOn).map(({label}) => label)).toEqual(['Dusk']);
	});
});

test('arrows follow the shelves of a shop, and Esc goes back from a question to it', () => {
	const app = inShop(desk(), 99).press('g');
	hands = handsOn(app);
	hands.send('\u001B[C\u001B[C\u001B[B\r');
	expect(app.dialog.title).toBe('Reroll?');
	expect(app.press('escape').dialog.title).toBe('Shop');
});

test('the highlight moves among cards without a frame of Ink', async () => {
	const {stage, route, written, unmount} = mounted(inShop(desk(), 99).press('g').store);
	onTestFinished(unmount);
	await written();
	// Long enough for the screens to know that React has nothing pending.
	await pause(100);
	const {frames} = stage.display;
	route({type: 'key', key: 'right'});
	expect(await written()).not.toBe('');
	expect(stage.display.frames).toBe(frames);
});

test.each([
	[40, 20],
	[44, 22],
	[50, 30],
	[80, 24],
	[140, 40],
])('at %ix%i the wordiest relics are sold with their pictures, and no word is cut', async (columns, rows) => {
	const app = inShop(testApp({columns, rows}), 99).press('g');
	const wordiest = relics.toSorted((a, b) => b.description.length - a.description.length);
	const entries = app.dialog.entries.map((entry, at) =>
		at < 3 ? {...entry, detail: wordiest[at].description} : entry,
	);
	for (const first of [0, 1, 2]) {
		const state = showDialog(withoutOverlay(app.state), {...app.dialog, entries, first});
		const {text} = await drawn({store: {...app.store, getState: () => state}});
		expect(
			wordiest[first].description.split(' ').filter(word => !text.includes(word)),
			text,
		).toEqual([]);
		// Only a picture has half blocks in four rows running.
		expect(text).toMatch(new RegExp(`(▀.{${columns}}){4}`, 's'));
	}
});

test('a shrine that has been used says so at the door', () => {
	const app = playing(desk(), entering(runIn('shrine', ['rogue'])));
	const shrine = app.play.run.room.at;
	const door = () => {
		app.do({type: 'run-move', move: sightIn(app).room.doors[0].move}, {type: 'doors'});
		const {card} = app.dialog.entries.find(({action}) => action.move?.room === shrine);
		app.do({type: 'press', action: {type: 'run-move', move: {type: 'go', room: shrine}}});
		return card.price;
	};
	expect(door()).toBe('a bargain');
	app.type('buy 1');
	expect(door()).toBe('used');
});

test('a living run can be ended with its summary, or left for the next at once', () => {
	const asked = () => playing(desk(), firstRun()).press('n');
	const ended = pick(asked(), 'End it');
	expect([ended.screen, ended.play.run.status]).toEqual(['delve-summary', 'abandoned']);
	expect(pick(asked(), 'Yes').dialog).toBeUndefined();
});
