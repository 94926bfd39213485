import {setTimeout as pause} from 'node:timers/promises';
import {afterEach, describe, expect, onTestFinished, test} from 'vitest';
import {showDialog, withoutOverlay} from '../../source/app/stack.js';
import {ruleset} from '../../source/modes/delve/rules/index.js';
import {firstRun, inShop, pick, playing, sightIn, testApp, won} from '../delve-play/scenes.js';
import {handsOn} from '../support/hands.js';
import {scenes} from '../support/scenes.js';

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
	test('the mark of what lies above a page scrolls up, though it stands at the foot', async () => {
		const app = phone().do({type: 'menu'}, {type: 'open', screen: 'help'}, {type: 'scroll', lines: 3});
		expect((await drawn(app)).text).toContain('▲ 3 more ▲');
		(await fingerOn(app))('▲ 3');
		hands.unmount();
		hands = undefined;
		expect((await drawn(app)).text).not.toContain('more ▲');
	});

	test.each([0, 2])('relic %i takes two, lit or not, and one spends nothing', async index => {
		const app = playing(phone(), won(firstRun())).press('g');
		const {name} = sightIn(app).choices[index];
		const tap = await fingerOn(app);
		tap(name);
		expect(sightIn(app).relics).toEqual([]);
		tap(name);
		expect(sightIn(app).relics.map(relic => relic.name)).toEqual([name]);
	});

	test('CHOOSE takes the lit card, and where a button is lit only lights one', async () => {
		const app = playing(phone(), won(firstRun())).press('g');
		const {name} = sightIn(app).choices[1];
		const tap = await fingerOn(app);
		tap(name);
		tap('CHOOSE');
		expect(sightIn(app).relics.map(relic => relic.name)).toEqual([name]);
		hands?.unmount();

		const shop = inShop(phone(), 99).press('g');
		const tapInShop = await fingerOn(shop);
		tapInShop('CHOOSE');
		expect(sightIn(shop).gold).toBe(99);
		tapInShop('CHOOSE');
		expect(shop.dialog.entries[0].card.price).toBe('sold');
	});

	test('a tap on another card puts the first one down', async () => {
		const app = playing(phone(), won(firstRun())).press('g');
		const [first, second] = sightIn(app).choices;
		const tap = await fingerOn(app);
		for (const {name} of [first, second, first]) tap(name);
		expect(sightIn(app).relics).toEqual([]);
	});

	test('a ware is read before it is bought', async () => {
		const app = inShop(phone(), 99).press('g');
		const tap = await fingerOn(app);
		const [{name, gold}] = sightIn(app).choices;
		tap(name);
		expect(sightIn(app).gold).toBe(99);
		tap(name);
		expect(sightIn(app).gold).toBe(99 - gold);
	});

	test('a pact is sworn by one', async () => {
		const app = phone().do({type: 'plan-delve', step: 'pacts'});
		(await fingerOn(app))('Dusk');
		expect(app.dialog.entries.filter(({card}) => card?.isOn).map(({label}) => label)).toEqual(['Dusk']);
	});
});

test('arrows lead from the way out of a shop to its wares, and it stays open after a purchase', () => {
	const app = inShop(desk(), 99).press('g');
	hands = handsOn(app);
	hands.send('\u001B[A\r');
	expect([app.dialog.title, app.play.run.gold < 99]).toEqual(['Shop', true]);
});

test('the highlight moves among cards without a frame of Ink', async () => {
	const {stage, route, written, unmount} = mounted(inShop(desk(), 99).press('g').store);
	onTestFinished(unmount);
	await written();
	// The screens learn that React has nothing pending by a timer and two turns, which a stall of the machine cannot skip.
	for (let round = 0; round < 5; round++) {
		await pause(5);
		await written();
	}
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
	const wordiest = ruleset.relics.toSorted((a, b) => b.text.length - a.text.length);
	const entries = app.dialog.entries.map((entry, at) => (at < 3 ? {...entry, detail: wordiest[at].text} : entry));
	for (const first of [0, 1, 2]) {
		const state = showDialog(withoutOverlay(app.state), {...app.dialog, entries, first});
		const {text} = await drawn({store: {...app.store, getState: () => state}});
		expect(
			wordiest[first].text.split(' ').filter(word => !text.includes(word)),
			text,
		).toEqual([]);
		// Only a picture has half blocks in four rows running.
		expect(text).toMatch(new RegExp(`(▀.{${columns}}){4}`, 's'));
	}
});

test('a living run can be ended with its summary, or left for the next at once', () => {
	const asked = () => playing(desk(), firstRun()).press('n');
	const ended = pick(asked(), 'End it');
	expect([ended.screen, ended.play.run.status]).toEqual(['summary', 'abandoned']);
	expect(pick(asked(), 'Yes').dialog).toBeUndefined();
});

test.each(['delve heroes', 'delve sales'])('in %s, all cards show their keys or none does', async name => {
	const app = desk();
	scenes[name][0](app);
	const cards = app.dialog.entries.filter(({card}) => card);
	const counts = new Set();
	for (const [width, height] of [
		[40, 20],
		[60, 20],
		[80, 24],
		[140, 40],
	]) {
		const {text} = await drawn(app.do({type: 'resize', size: {width, height}}));
		counts.add(cards.filter(({key, label, card}) => text.includes(`${key} ${card.name ?? label}`)).length);
	}
	expect(counts).toEqual(new Set([0, cards.length]));
});

test('the names of cards that touch do not run together', async () => {
	const app = inShop(testApp({columns: 54, rows: 28, settings: {pointer: 'touch'}}), 99).press('g');
	const entries = app.dialog.entries.map(entry => (entry.card ? {...entry, label: 'Tome III'} : entry));
	const state = showDialog(withoutOverlay(app.state), {...app.dialog, entries});
	const {text} = await drawn({store: {...app.store, getState: () => state}});
	expect(text.match(/Tome III(?!Tome)/g).length).toBeGreaterThanOrEqual(6);
});
