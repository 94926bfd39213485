import {describe, expect, test} from 'vitest';
import {resultOf} from '../../source/app/jobs/inline-runner.js';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {delveSightOf, startDelve} from '../../source/modes/delve/rules/index.js';
import {doublePressFilter} from '../../source/ui/screens/double-press.js';
import {playUntil, provenTile, soundMove} from '../delve/player.js';
import {firstRun, hiddenTiles, runIn, win, withGold, withTorch} from '../delve/scenes.js';
import {atAmulet, atStairs, digTrap, fullSlots, inRoom, inShop, pick, playing, sightIn, testApp} from './scenes.js';

const at = (app, cell) => {
	const {width} = sightIn(app).room;
	return app.do({type: 'select', x: cell % width, y: Math.floor(cell / width)});
};
const speech = app =>
	playPresenterOf(app.state)
		.view()
		.speech.map(({text}) => text)
		.join(' ');

describe('starting', () => {
	test('a newcomer is led to the Squire, and can choose all else by taps', () => {
		const app = testApp({settings: {pointer: 'touch'}}).do({type: 'start-delve'});
		expect(app.dialog.entries[app.dialog.first].label).toBe('Squire');
		for (const label of ['Witch', 'RANK', 'Rank 3', 'DONE', 'PACTS', 'Toil', 'Mist', 'Mist', 'DONE']) pick(app, label);
		for (const label of ['FLOOR', 'SMALLER', 'DONE', 'SEED', '4', '2', 'DONE', 'START']) pick(app, label);
		expect(app.play.run).toMatchObject({seed: '42', floorSize: 3});
		expect(sightIn(app)).toMatchObject({hero: {id: 'witch'}, rank: 3, pacts: [{id: 'toil'}], isPractice: true});
		expect(app.dialog.title).toBe('Take one relic');
	});

	test('a typed seed leads back to the plan', () => {
		const app = pick(testApp().do({type: 'plan-delve', step: 'seed', wish: {hero: 'monk'}}), 'TYPE').type('Fir');
		expect([app.dialog.title, app.state.seed]).toEqual(['Monk', 'Fir']);
	});

	test('the living delve is continued beside the dungeon, unless another is asked for', () => {
		const app = playing(testApp(), firstRun()).do({type: 'start-run'}, {type: 'start-delve'});
		expect([app.play.run.id, app.state.shelf.length]).toEqual([firstRun().id, 2]);
		expect(app.do({type: 'start-delve', wish: {hero: 'monk'}}).dialog.title).toBe('Abandon your delve?');
	});

	test('an unknown pact is refused with the choices', () => {
		expect(testApp().do({type: 'start-delve', wish: {pacts: ['x']}}).said).toMatch(/no pact "x"; choose mist/);
	});

	test("only the daily's first try is ranked", () => {
		const app = digTrap(testApp().do({type: 'start-daily', mode: 'delve'})).press('y');
		const {dailyDelve} = app.state.records;
		expect(app.heard.copies).toEqual([dailyDelve.result]);
		expect(sightIn(app.do({type: 'start-daily', mode: 'delve'})).isPractice).toBe(true);
		expect(digTrap(app).state.records).toMatchObject({
			dailyDelve,
			delve: {tallies: [], apart: [{name: 'Dailies', runs: 1}], practice: {runs: 1}},
		});
	});
});

describe('in a room', () => {
	test('a leap lights its facts, and tells its gold before its proof', () => {
		const app = inRoom(testApp(), 'hall').press('t');
		at(app, provenTile(sightIn(app), true)).press('space');
		expect(app.state.messages[0].text).toMatch(/^Leap! \+\d+ gold\. \w/);
		const board = playPresenterOf(app.state).board();
		expect(sightIn(app).room.tiles.some((_, cell) => board.tileAt(cell).roles.includes('fact'))).toBe(true);
		expect(app.press('w').said).toMatch(/^1\/\d/);
		expect(app.press('i').said).toMatch(/The multiplier falls to x1\.$/);
	});

	test("a hint on any of the hydra's boards marks the tile that it names", () => {
		const app = inRoom(testApp(), 'hydra');
		at(app, 80).press('i i');
		const {cursor} = app.play;
		expect(cursor).toBeGreaterThan(53);
		expect(playPresenterOf(app.state).board().tileAt(cursor).roles).toContain('shown-safe');
		expect(app.press('w').said).not.toMatch(/\b[A-I][1-6]\b/);
	});

	test('a typed flag on a clue suspects it, as the key does', () => {
		const app = inRoom(testApp(), 'mimic');
		const cell = sightIn(app).room.tiles.findIndex(({shown, isTrusted}) => shown !== undefined && !isTrusted);
		expect(sightIn(app.do({type: 'move', move: {type: 'flag', cell}})).room.tiles[cell].falseClue).toBe('suspected');
	});

	test('a first run is told one thing at a time', () => {
		const app = playing(testApp(), firstRun());
		expect(speech(app)).toMatch(/free relic/);
		expect(speech(pick(app.type('take 1'), 'SKIP'))).toMatch(/TIDY \(t\) makes|Compare two clues/);
		expect(speech(app.press('t'))).toMatch(/Compare two clues/);
		expect(speech(at(app, provenTile(sightIn(app), true)).press('space'))).toMatch(/in a row pay more/);
	});

	test('a finger is told what to do with a selected tile', () => {
		const app = playing(testApp({settings: {pointer: 'touch'}}), firstRun()).press('g 1');
		at(app.press('escape'), hiddenTiles(app.play.run, '.')[0]);
		expect(speech(app)).toMatch(/Now tap REVEAL/);
	});

	test('a new rule is offered its lesson once, and the run goes on after it', () => {
		const cleared = win(firstRun());
		const door = delveSightOf(cleared).room.doors.find(({behind}) => behind.rules.some(({id}) => id !== 'plain'));
		const app = playing(testApp(), cleared).do({type: 'run-move', move: door.move});
		const {run} = app.play;
		pick(app, 'LESSON');
		while (app.play.kind === 'room') app.do({type: 'next-lesson'});
		expect(app.play.run).toEqual(run);
		const again = playing(testApp({settings: app.state.settings}), cleared).do({type: 'run-move', move: door.move});
		expect(again.dialog).toBeUndefined();
	});

	test('entering is a job, and an Enter too many digs nothing', () => {
		const waiting = [];
		const runner = {start: (_, job, answer) => waiting.push(() => answer(resultOf(job))), cancel() {}};
		const app = playing(testApp({runner, settings: {rulesMet: []}}), win(firstRun())).type('take 1');
		const [door] = sightIn(app).room.doors.filter(({behind}) => behind.grade > 0);
		app.press(`enter ${door.side.toLowerCase()}`);
		expect(sightIn(app).room.isCleared).toBe(true);
		waiting.shift()();
		expect(sightIn(app).room.at).toBe(door.behind.at);
		expect(sightIn(app).room.tiles[app.play.cursor].state).toBe('open');
	});
});

describe('nothing is spent by a slip', () => {
	test('the key of the Probe only aims it, and a second Enter does not dig', () => {
		const app = inRoom(testApp(), 'hall');
		const [trap] = hiddenTiles(app.play.run, '*');
		expect(at(app, trap).press('1 1').play.run.hearts).toBe(3);
		expect(app.press('enter enter').play.run).toMatchObject({hearts: 2, status: 'alive'});
	});

	test.each([
		['a refused Probe', {hearts: 1}, '1 enter'],
		['a line that is aimed at a trap', {abilities: ['probe', 'tally']}, '2 enter enter'],
	])('%s is not followed by a dig', (_, more, keys) => {
		const app = playing(testApp(), runIn('hall', ['scholar'], more));
		at(app, hiddenTiles(app.play.run, '*')[0]).press(keys);
		expect([app.play.run.status, app.said]).toEqual(['alive', expect.stringContaining('Again to dig')]);
	});

	test('the Enter that takes a relic is not followed by a dig', () => {
		const app = playing(testApp(), firstRun());
		at(app, hiddenTiles(app.play.run, '*')[0]).press('g 1 escape enter');
		expect([app.play.run.status, app.said]).toEqual(['alive', expect.stringContaining('Again to dig')]);
	});

	test('the second half of a double tap on PROBE is dropped, wherever USE has appeared', () => {
		const app = inRoom(testApp(), 'hall');
		at(app, hiddenTiles(app.play.run, '.')[0]);
		const tap = doublePressFilter(app.store.getState);
		tap({x: 1, y: 1}, 0, () => app.press('1'));
		tap({x: 1, y: 1}, 100, () => app.press('enter'));
		expect([app.play.run.hearts, app.aim]).toMatchObject([3, {slot: 0}]);
	});

	test('a step against a door, or a first tap on the map, goes nowhere', () => {
		const app = playing(testApp(), firstRun());
		const [{side, inside, behind}] = sightIn(app).room.doors;
		at(app, inside).press({N: 'up', E: 'right', S: 'down', W: 'left'}[side]);
		const tap = {type: 'point', x: behind.at % 4, y: Math.floor(behind.at / 4), button: 'left'};
		expect(app.press('m').do(tap).play.run).toBe(firstRun());
		expect(app.do(tap).play.run.room.at).toBe(behind.at);
	});

	test('a purchase is asked about, with No first', () => {
		const app = pick(inShop(testApp(), 50).press('g'), 'Heart');
		expect(sightIn(pick(app, app.dialog.entries[0].label)).gold).toBe(50);
		const {gold} = sightIn(app).wares.find(({kind}) => kind === 'heart');
		expect(sightIn(pick(app, 'Heart').press('y y'))).toMatchObject({gold: 50 - gold, hearts: 4});
		expect(app.dialog.entries[app.dialog.first].label).toBe('Heart');
	});

	test('what cannot be had says why, and the shop stays open', () => {
		const app = inShop(testApp(), 1);
		const {run} = app.play;
		expect(pick(app.press('g'), 'Heart').said).toMatch(/costs \d+ gold, and you have 1\./);
		expect([app.play.run, app.dialog.title]).toEqual([run, 'Shop']);
	});

	test('with full slots, the relic to give up is chosen before any gold is paid', () => {
		const app = inShop(testApp(), 99, fullSlots).type('buy 1').press('2');
		const {relics, wares, gold} = sightIn(app);
		expect(gold).toBe(99);
		const held = sightIn(app.press('y')).relics.map(({id}) => id);
		expect(held).toEqual([...relics.toSpliced(1, 1), wares[0]].map(({id}) => id));
	});

	test('with the torch out, a den is not warned of, and is lit', () => {
		const before = playUntil(startDelve({seed: 'dark', floorSize: 2}), run => soundMove(run).room === run.plan.stairs);
		const app = playing(testApp(), withTorch(before, 0));
		expect(playPresenterOf(app.state).map().tellRoom(before.plan.stairs)).not.toMatch(/dark/);
		app.do({type: 'run-move', move: soundMove(before)});
		expect(sightIn(app).room).toMatchObject({type: 'stairs', isDark: false});
	});

	test('leaving a shard behind is asked about', () => {
		const app = atStairs(testApp(), 0).press('enter 2');
		expect([app.dialog.title, app.play.run.depth]).toEqual(['Leave the shard behind?', 1]);
		const {biome} = sightIn(app).ways[1];
		expect(sightIn(app.press('y'))).toMatchObject({depth: 2, biome});
	});
});

describe('afterwards', () => {
	test('the crown is bought, shown, retired with and counted', () => {
		const app = atAmulet(testApp());
		expect([app.dialog.pictureId, app.dialog.entries[0].label]).toEqual(['triumph', 'RELIC']);
		pick(app, 'THE SHARD').press('1 y');
		expect(app.dialog.pictureId).toBe('crown');
		expect(pick(app, 'RETIRE').press('y').screen).toBe('delve-summary');
		expect(app.state.records.delve.tallies).toMatchObject([{hero: 'rogue', runs: 1, amulets: 1, crowns: 1}]);
	});

	test("a ranked run's seed is given out only when it has ended", () => {
		const app = playing(testApp(), firstRun()).press('y').type('seed', 'replay');
		expect([app.heard.copies, app.said]).toEqual([[], 'A delve can be watched once it has ended.']);
		expect(playPresenterOf(app.state).readings.summary().join()).not.toContain(firstRun().seed);
		expect(digTrap(app).type('seed').heard.copies).toEqual(['minedelve delve --seed first --hero rogue']);
	});
});

test('the first relic of a den can be taken by one who cannot afford its shard', () => {
	const app = playing(testApp(), withGold(win(runIn('serpent', ['rogue'])), 0)).press('g');
	const [{id, name}] = sightIn(app).offers;
	expect(sightIn(pick(app, name)).relics.map(relic => relic.id)).toEqual([id]);
});

test('a first delve of all opens among plain halls, unless its seed was chosen', () => {
	const rulesOf = (seeds, options = {}) => {
		const app = testApp(options);
		Object.assign(app.state, {drawSeed: () => seeds.shift()});
		return sightIn(app.do({type: 'start-delve', wish: {hero: 'squire'}})).biome.rules;
	};
	expect(rulesOf([], {seed: 'first'})).not.toContain('plain');
	expect(rulesOf(['first', 'film89'])).toContain('plain');
});

test('no door promises what the dark, or a pact, would take away', () => {
	const inShopWith = (torch, held) => playing(testApp(), withTorch(runIn('shop', held), torch));
	const said = app => playPresenterOf(app.state).view().speech.at(-1).text;
	expect(said(inShopWith(3, ['rogue']))).toContain('Hall, a heart.');
	expect(said(inShopWith(0, ['rogue']))).toContain('Hall, dark.');
	expect(said(inShopWith(3, ['rogue', 'famine']))).toContain('Hall, nothing.');
});

test('a victor who has closed the triumph can still see the win, and retire', () => {
	const app = atAmulet(testApp()).type('take 1').type('buy 1').press('escape');
	const {tags, buttons} = playPresenterOf(app.state).view();
	expect(tags).toContain('crown');
	expect(buttons.map(({label}) => label)).toContain('RETIRE');
});
