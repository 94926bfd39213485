import {describe, expect, test} from 'vitest';
import {playPresenterOf} from '../../source/app/views/play/shown.js';
import {cellsOf, pointOf} from '../../source/board/grid.js';
import {changeText, delveSightOf, playDelve, ruleset} from '../../source/modes/delve/rules/index.js';
import {roomsOf} from '../../source/run/floors/plan.js';
import {screenPage} from '../screens/facts.js';
import {drawn} from '../support/stage.js';
import {
	blowsIn,
	dig,
	firstRun,
	inRoom,
	playing,
	playSoundly,
	runIn,
	sightIn,
	soundMove,
	speechIn,
	testApp,
	won,
} from './scenes.js';

const sizes = [
	[80, 24],
	[54, 28],
	[40, 20],
];
const richBuild = ['rogue', 'lodestone', 'flint', 'whetstone', 'last-match', 'pilgrim-staff'];
const appAt = (columns, rows) =>
	testApp({columns, rows, depth: 0, settings: {animations: false, pointer: columns < 72 ? 'touch' : 'mouse'}});
const boardOf = app => playPresenterOf(app.state).board();
const withRole = (app, ...roles) =>
	cellsOf(boardOf(app)).filter(cell => roles.some(role => boardOf(app).tileAt(cell).roles.includes(role)));
const wordsOf = async app => (await screenPage(app, sightIn(app).fight.board)).words;
const select = (app, cell) => {
	const [x, y] = pointOf(boardOf(app), cell);
	return app.do({type: 'select', x, y});
};

describe.each(sizes)('at %ix%i', (columns, rows) => {
	test.each([0, 10])('every head of the Hydra shows its health and intent, at rank %i', async rank => {
		const app = inRoom(appAt(columns, rows), 'hydra', richBuild, {health: 1400, depth: 5, rank});
		for (let move = 0; move < 2; move++) {
			const [words, {heads, facing}] = [await wordsOf(app), sightIn(app).fight];
			for (const [index, {health, intent}] of heads.entries()) {
				const own = index === facing ? `${health}.*` : `${index + 1}:? ${health}, `;
				expect(words).toMatch(new RegExp(own + intent.brief, 'i'));
			}
			dig(app, blowsIn(app.play.run).at(-1).cell).press('v');
		}
	});

	test.each(['ghoul', 'moth', 'dragon'])('a crowded %s keeps its trait, the damage, and a whole sum', async foe => {
		const app = inRoom(appAt(columns, rows), foe, richBuild, {health: 900, depth: 4});
		const {brief, leaps, worth} = sightIn(app).fight;
		const before = await wordsOf(app);
		expect(before).toContain(brief);
		expect(before).toContain(`damage ${[...new Set(leaps)].map(length => worth[length - 2]).join(' ')}`);
		const [{cell, steps, damage}] = blowsIn(app.play.run);
		const after = await wordsOf(dig(app, cell));
		expect(steps.length).toBeGreaterThan(3);
		expect(after).not.toMatch(/… \(/);
		expect(after).toContain(`= ${damage}`);
		for (const step of steps.slice(1)) expect(after).toContain(changeText(step));
		if (columns === 80) for (const {name} of steps) expect(after).toContain(name);
	});

	test('a first fight explains its row of leaps and its traps, with nothing cut', async () => {
		const app = playing(appAt(columns, rows), firstRun({hero: 'squire'}));
		expect(await wordsOf(app)).toContain('There are 2 leaps to find, of 2 clues: see "Leaps". ^ is a trap.');
		expect(await wordsOf(dig(app, blowsIn(app.play.run).at(-1).cell))).toMatch(/your hero.*Find the next leap/);
	});
});

test('at 80x24 the cursor tells all that changes a blow there', async () => {
	const app = inRoom(appAt(80, 24), 'ghoul', richBuild, {health: 900, depth: 4});
	const [cell] = withRole(app, 'weak');
	const [, here] = (await wordsOf(select(app, cell))).split('Here:');
	for (const cause of sightIn(app).fight.prospects[cell].causes) expect(here).toContain(changeText(cause));
});

test('a trait is told in full until the first blow', () => {
	const app = inRoom(testApp(), 'scarab', ['rogue'], {health: 900, depth: 2});
	expect(speechIn(app)).toBe(sightIn(app).fight.trait);
	expect(speechIn(dig(app, blowsIn(app.play.run).at(-1).cell))).not.toContain('shell');
});

test.each(['ghoul', 'gargoyle', 'moth'])('no tile bears two marks of a %s, or half a bracket', async foe => {
	const app = inRoom(appAt(54, 28), foe, ['rogue'], {health: 900, depth: 4, rules: ['heavy']});
	for (let move = 0; move < 3; move++) {
		const {board} = sightIn(app).fight;
		const page = await screenPage(app, board);
		for (const cell of cellsOf(board)) {
			const tile = page.at(...pointOf(board, cell));
			expect(new Set(tile.match(/[+!*x/]/g)).size, tile).toBeLessThan(2);
			expect(tile).not.toMatch(/[(*!+] ?\d ?:/);
		}
		dig(app, blowsIn(app.play.run).at(-1).cell);
	}
});

test("a foe's mark on a clue outlasts the light of the last blow", () => {
	let marks = 0;
	for (const foe of ['moth', 'cockatrice', 'salamander', 'beetle', 'double']) {
		const run = runIn(foe, ['rogue'], {health: 900});
		for (const {cell, leap} of blowsIn(run)) {
			const app = dig(playing(testApp(), run), cell);
			const marked = withRole(app, 'weak', 'guarded', 'parry', 'upcoming');
			marks += leap.facts.filter(fact => marked.includes(fact.cell)).length;
			expect(withRole(app, 'fact').filter(each => marked.includes(each))).toEqual([]);
		}
	}
	expect(marks).toBeGreaterThan(0);
});

describe('a power', () => {
	const nearlyDone = held => {
		let run = runIn('ghoul', held, {health: 9000});
		for (;;) {
			const next = {...playDelve(run, soundMove(run, true)).run, hearts: 5};
			if (delveSightOf(next).fight.isWaiting) return run;
			run = next;
		}
	};

	test.each([
		['squire', '1'],
		['witch', '1'],
		['chalk', '5'],
		['spyglass', '8'],
	])('of %s is allowed on just the tiles that are marked', (id, key) => {
		const run = nearlyDone(key === '1' ? [id] : ['rogue', id]);
		const app = playing(testApp(), run).press(key);
		const allowed = cellsOf(boardOf(app)).filter(cell => !playDelve(run, {type: 'use', id, cell}).refusal);
		const marked = cellsOf(boardOf(app)).filter(cell => withRole(select(app, cell), 'aimed').includes(cell));
		expect(allowed.length).toBeGreaterThan(0);
		expect(marked).toEqual(allowed);
		expect(withRole(app, 'aimable', 'aimed')).toEqual(expect.arrayContaining(allowed));
	});

	test('may be aimed at any hidden tile, and a board that it finishes is followed by another', () => {
		const run = nearlyDone(['squire']);
		const {tiles} = delveSightOf(run).fight.board;
		const turns = tiles.flatMap(({state}, cell) =>
			state === 'hidden' ? playDelve(run, {type: 'use', id: 'flare', cell}) : [],
		);
		expect(turns.filter(({refusal}) => refusal)).toEqual([]);
		const last = turns.find(({events}) => events.some(({type}) => type === 'spent'));
		expect(delveSightOf(playDelve(last.run, {type: 'onward'}).run).fight.leaps.length).toBeGreaterThan(0);
	});

	test('with no tile to aim at says so, and is not aimed', () => {
		let run = runIn('ghoul', ['rogue', 'chalk'], {depth: 2});
		for (const cell of cellsOf(delveSightOf(run).fight.board)) {
			const {fight} = playDelve(run, {type: 'use', id: 'chalk', cell}).run;
			run = {...run, fight: {...fight, primed: []}};
		}
		const app = playing(testApp(), run).press('5');
		expect(app.aim).toBeUndefined();
		expect(app.said).toBe('Chalk has no tile to aim at on this board.');
	});

	test('keeps its key whatever else is held', () => {
		const ids = ruleset.relics.flatMap(({id, power}) => (power ? id : []));
		const keysOf = held =>
			inRoom(testApp(), 'hall', ['rogue', ...held])
				.do({type: 'more'})
				.dialog.entries.flatMap(({action, key}) => (action.type === 'ability' ? key : []));
		const own = ids.map(id => keysOf([id])[1]);
		expect(['1', ...own].join('')).toBe('123456789'.slice(0, 1 + ids.length));
		expect(keysOf([ids[2], 'onyx', ids[0]])).toEqual(['1', own[2], own[0]]);
	});

	test("has no button in a newcomer's run until a tip says what it is", () => {
		const app = playing(testApp(), firstRun({hero: 'squire'}));
		playSoundly(app, () =>
			playPresenterOf(app.state)
				.view()
				.buttons.some(({label}) => label === 'FLARE'),
		);
		expect(speechIn(app)).toMatch(/FLARE is your ability.*Uncovers a tile/);
	});
});

test('a well-trodden floor offers four doors at most, with one shrine, and the map has the rest', async () => {
	let most = 0;
	for (const seed of 'abcdefgh') {
		const start = playDelve(won(firstRun({seed, floorSize: 5})), {type: 'pass'}).run;
		const {plan} = start.floor;
		const visited = roomsOf(plan).filter(room => plan.kinds[room] === 'hall');
		const app = playing(appAt(80, 24), {...start, floor: {...start.floor, visited}}).type('doors');
		const all = sightIn(app).choices.filter(({type}) => type === 'door');
		const labels = app.dialog.entries.flatMap(({card, label}) => (card ? label : []));
		expect(labels.length).toBeLessThanOrEqual(4);
		expect(labels.filter(label => label === 'Shrine').length).toBeLessThanOrEqual(1);
		for (const wanted of all.filter(({name}) => name === 'Shop' || name === 'Shrine'))
			expect(labels).toContain(wanted.name);
		expect(labels).toContain(all.find(({isOnTheWay}) => isOnTheWay).name);
		if (all.length > labels.length)
			expect((await drawn(app)).text).toContain(`${all.length - labels.length} MORE ON THE MAP`);
		most = Math.max(most, all.length);
	}
	expect(most).toBeGreaterThan(6);
});
