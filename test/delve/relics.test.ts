import {describe, expect, test} from 'vitest';
import {ruleset} from '../../source/modes/delve/rules/index.js';
import {arena, at, blowIn, dummy} from './arena.js';

const column = {kind: 'column', index: 2};
const tiles = (count: number) => 'A1 B1 C1 D1 E1 F1 A2 B2 C2 D2 E2 A3'.split(' ').slice(0, count);

/** Blows with their damage, from the bare 10, 20, 30, 45 and 60. `count` is the relic's. */
const blows = {
	onyx: [
		[{length: 3}, 27],
		[{length: 6}, 144],
		[{length: 4, shortest: 4}, 30],
	],
	spectacles: [
		[{length: 3}, 40],
		[{length: 4}, 30],
		[{}, 10],
	],
	abacus: [
		[{other: 'count'}, 20],
		[{other: 'piece'}, 20],
		[{other: 'row'}, 20],
		[{}, 10],
	],
	snare: [
		[{traps: 3}, 40],
		[{}, 10],
	],
	broom: [
		[{safe: 3}, 16],
		[{safe: 9}, 25],
		[{}, 10],
	],
	prism: [
		[{length: 3, clues: ['D4', 'E4', 'F2']}, 35],
		[{length: 3}, 20],
	],
	lodestone: [
		[{traps: 2}, 15],
		[{traps: 1}, 10],
	],
	'blood-lamp': [
		[{length: 3, hearts: 2}, 44],
		[{length: 3}, 20],
	],
	ladder: [
		[{length: 3, past: [5, 2]}, 40],
		[{length: 3, past: [3]}, 20],
		[{length: 3}, 20],
	],
	thread: [
		[{last: 'A1'}, 25],
		[{last: 'A1', clues: ['D5', 'D6']}, 10],
	],
	candles: [
		[{fresh: ['E4']}, 20],
		[{fresh: ['F2']}, 10],
	],
	sounder: [
		[{fresh: tiles(4)}, 18],
		[{fresh: tiles(12)}, 30],
		[{}, 10],
	],
	'plumb-line': [
		[{last: 'C6'}, 25],
		[{last: 'F3'}, 25],
		[{last: 'D4'}, 10],
		[{}, 10],
	],
	flint: [
		[{}, 22],
		[{length: 4}, 54],
		[{last: 'A1'}, 10],
	],
	'last-match': [
		[{wait: 1}, 18],
		[{wait: 2}, 10],
	],
	compass: [
		[{past: [3, 3, 4]}, 20],
		[{past: [2, 2]}, 10],
	],
	whetstone: [[{count: 8}, 14]],
	'trophy-belt': [
		[{count: 3}, 19],
		[{count: 3, length: 3}, 20],
	],
	'chain-mail': [[{count: 4}, 12]],
	alembic: [[{count: 2}, 13]],
	atlas: [[{count: 2}, 14]],
	dynamo: [[{count: 3}, 16]],
	'pilgrim-staff': [
		[{}, 18],
		[{count: 4}, 14],
	],
	magnet: [
		[{count: 10, traps: 1}, 15],
		[{count: 10}, 10],
	],
	trowel: [
		[{past: [2, 3, 2]}, 30],
		[{past: [2, 2, 2, 2, 2, 2]}, 30],
	],
	strongbox: [
		[{length: 4, gold: 20}, 42],
		[{length: 3, gold: 500}, 35],
		[{gold: 5}, 10],
	],
	ember: [
		[{count: 33}, 43],
		[{count: 33, past: [2]}, 10],
	],
	spyglass: [
		[{other: 'column'}, 25],
		[{other: 'count'}, 10],
	],
};

/** The digs of a fight against so much health, and the relic's count before and after; then the most that it reaches. */
const growth = {
	whetstone: [
		['D3 C4 A2', 1000, 0, 1],
		['F3', 1000, 0, 0],
		['D3 C4 A2', 1000, 15, 15],
	],
	'trophy-belt': [
		['D3 C4', 20, 0, 1],
		['F3', 20, 0, 0],
		['D3', 1000, 0, 0],
		['D3', 10, 5, 5],
	],
	alembic: [
		['F3', 19, 0, 1],
		['F3', 18, 0, 0],
		['F3', 40, 5, 5],
	],
	atlas: [
		['D3 F3 A2', 90, 0, 1],
		['D3 C4 A2', 80, 0, 0],
		['D3 F3 A2', 270, 5, 5],
	],
	dynamo: [
		['F3', 1000, 1, 2],
		['D3', 1000, 4, 0],
		['F3', 1000, 5, 5],
	],
	'pilgrim-staff': [
		['D3 C4 A5', 1000, 0, 2],
		['D3', 1000, 8, 8],
	],
	magnet: [
		['D3 F3 A5', 1000, 0, 4],
		['F3', 1000, 25, 25],
	],
	ember: [
		['F3', 16, 0, 8],
		['F3', 5, 0, 5],
		['F3', 1000, 9, 0],
	],
};

const parrying = (relics, card = {}) => {
	const player = arena({relics, card, parts: [dummy(['bite', 1, 1, 'line'])]});
	player.run.fight.heads[0].parry = column;
	return player;
};
const usesOf = (id: string) => arena({relics: [id]}).sight.powers[1].usesLeft;

const others = {
	'war-horn': () =>
		expect([parrying(['war-horn']).blows('C4'), parrying(['war-horn']).blows('D3')]).toEqual([[25], [10]]),
	anchor() {
		const player = arena({relics: ['anchor']});
		const frees = [{length: 4}, {length: 3}, {length: 5, past: [4, 2]}, {length: 5, past: [4, 6]}];
		expect(frees.map(blow => blowIn(player, blow).isFree)).toEqual([true, false, true, false]);
		expect(player.play('D3', 'C4', 'A2').fight).toMatchObject({moves: 2, intent: {movesLeft: 97}});
	},
	tinderbox() {
		const player = arena({relics: ['tinderbox']});
		expect([player.play('F3').fight.moves, player.play('D1').fight.moves]).toEqual([0, 1]);
	},
	leech() {
		const hearts = (health: number, ...digs) =>
			arena({relics: ['leech'], health, run: {hearts: 2}}).play(...digs).run.hearts;
		expect([hearts(80, 'D3', 'C4', 'A2'), hearts(81, 'D3', 'C4', 'A2'), hearts(20, 'F3')]).toEqual([3, 2, 2]);
		const {mends} = ruleset.relics.find(({id}) => id === 'leech');
		expect(mends({isLast: true, leap: {length: 4}})).toBe(1);
	},
	quill() {
		expect(arena({relics: [['whetstone', 10], 'quill']}).blows('F3', 'D1')).toEqual([45, 15]);
		expect(arena({relics: ['quill', 'spectacles']}).blows('F3')).toEqual([40]);
	},
	chalice() {
		const player = arena({relics: [['dynamo', 1], 'chalice', 'ladder']});
		expect([player.blows('F3'), player.run.relics[0].count]).toEqual([[32], 3]);
	},
	lamp() {
		const blow = (...relics) => arena({relics: ['lamp', ...relics]}).blows('F3')[0];
		expect([blow('flint', 'ladder'), blow('flint', 'spectacles'), blow('flint', 'spectacles', 'snare')]).toEqual([
			44, 99, 140,
		]);
	},
	bestiary() {
		const player = arena({relics: ['bestiary'], foe: 'ghoul'});
		expect([blowIn(player, {mark: column}).damage, blowIn(player, {}).damage]).toEqual([35, 10]);
		expect(blowIn(arena({relics: ['bestiary'], foe: 'gargoyle'}), {mark: column}).damage).toBe(5);
	},
	ransom() {
		const player = arena({relics: ['ransom']}).use('ransom');
		expect([player.run.hearts, ...player.blows('D3', 'C4'), usesOf('ransom')]).toEqual([4, 30, 10, 2]);
		const hearts = (health: number) =>
			arena({relics: ['ransom'], health})
				.use('ransom')
				.play('D3').run.hearts;
		expect([hearts(30), hearts(31)]).toEqual([5, 4]);
		expect(arena({relics: ['ransom'], run: {hearts: 1}}).attempt({type: 'use', id: 'ransom'})).toMatch(
			/last is not for sale/,
		);
	},
	'silver-tongue'() {
		const player = arena({relics: ['silver-tongue'], run: {gold: 9}}).use('silver-tongue');
		expect([player.run.gold, player.fight.intent.movesLeft, usesOf('silver-tongue')]).toEqual([4, 101, 3]);
		expect(player.attempt({type: 'use', id: 'silver-tongue'})).toBe('Silver Tongue costs 5 gold, and you have 4.');
	},
	salt() {
		const player = arena({relics: ['salt'], foe: 'ogre'}).use('salt');
		expect([...player.blows('D3', 'C4'), usesOf('salt')]).toEqual([20, 5, 3]);
	},
	chalk() {
		// E5 says nothing that is not known, and nothing else tells of C3 what D4 does.
		const player = arena({relics: ['chalk']});
		expect(player.attempt({type: 'use', id: 'chalk', cell: at('A1')})).toBe('A1 shows no clue to rub out.');
		expect(player.attempt({type: 'use', id: 'chalk', cell: at('D4')})).toMatch(/could not be proven without/);
		expect(player.use('chalk', 'E5').fight.board.tiles[at('E5')].state).toBe('fogged');
		expect([...player.blows('F3'), usesOf('chalk')]).toEqual([38, 4]);
	},
	'dowsing-rod'() {
		const player = arena({relics: ['dowsing-rod']}).use('dowsing-rod');
		expect(player.fight.lit.map(({cell}) => cell)).toEqual(['D4', 'E4', 'D5'].map(at));
		expect([...player.blows('F3'), usesOf('dowsing-rod')]).toEqual([35, 3]);
	},
	'skeleton-key'() {
		const {fight} = arena({relics: ['skeleton-key']})
			.play('F3')
			.use('skeleton-key');
		expect([fight.leaps, fight.health, fight.intent.movesLeft, usesOf('skeleton-key')]).toEqual([
			[2, 2, 3],
			980,
			100,
			2,
		]);
	},
};

test('there are over forty relics, at least half of which grow, give a move or act on others, and each is tested', () => {
	expect(ruleset.relics.map(({id}) => id).sort()).toEqual(Object.keys({...blows, ...others}).sort());
	expect(ruleset.relics.length).toBeGreaterThan(40);
	const rich = ruleset.relics.filter(({family}) => ['growth', 'power', 'bond'].includes(family));
	expect(rich.length * 2).toBeGreaterThanOrEqual(ruleset.relics.length);
});

test.each(Object.entries(blows))('%s changes these blows', (id, cases) => {
	const damages = cases.map(([{count = 0, ...blow}]) => blowIn(arena({relics: [[id, count]]}), blow).damage);
	expect(damages).toEqual(cases.map(([, damage]) => damage));
});

test.each(Object.entries(others))('%s does what it says', (_, check) => void check());

describe('growth', () => {
	test.each(Object.entries(growth))('%s', (id, cases) => {
		const counts = cases.map(
			([digs, health, count]) => arena({relics: [[id, count]], health}).play(...digs.split(' ')).run.relics[0].count,
		);
		expect(counts).toEqual(cases.map(each => each[3]));
	});

	test('a parry of two clues spares the dynamo', () => {
		const count = (dig: string) => parrying([['dynamo', 3]]).play(dig).run.relics[0].count;
		expect([count('C4'), count('D3')]).toEqual([3, 0]);
	});

	test('chain mail grows by a parry, up to fifteen', () => {
		const count = (from: number, dig: string) => parrying([['chain-mail', from]]).play(dig).run.relics[0].count;
		expect([count(0, 'C4'), count(0, 'D3'), count(15, 'C4')]).toEqual([1, 0, 15]);
	});

	test("a fallen guardian renews the pilgrim's staff", () => {
		const count = (kind: string) =>
			arena({relics: [['pilgrim-staff', 4]], health: 20, card: {kind}}).play('F3').run.relics[0].count;
		expect([count('den'), count('hall')]).toEqual([0, 4]);
	});

	test('nothing grows in the dark', () => {
		expect(parrying(['chain-mail'], {isLit: false}).play('C4').run.relics[0].count).toBe(0);
	});
});

test('the lodestone parries by a trap, but not what has no parry', () => {
	const hearts = (name: string, parry?: string) => {
		const player = arena({relics: ['lodestone'], parts: [dummy(['bite', 1, 1, parry])]});
		player.run.fight.heads[0].parry = parry && {kind: 'column', index: 2};
		return player.play(name).run.hearts;
	};
	expect([hearts('F3', 'line'), hearts('D3', 'line'), hearts('F3')]).toEqual([5, 4, 4]);
});

test('the spyglass adds less where the room shows every total anyway', () => {
	const player = arena({relics: ['spyglass']});
	const {play} = player.run.fight.heads[0];
	player.run.fight.heads[0].play = {...play, room: {...play.room, rules: ['totals']}};
	expect(blowIn(player, {other: 'column'}).damage).toBe(13);
});

test('the spyglass shows the totals of a row and a column', () => {
	const {board} = arena({relics: ['spyglass']}).use('spyglass', 'A3').fight;
	expect([board.rowTotals[2], board.columnTotals[0], board.rowTotals[0], usesOf('spyglass')]).toEqual([2, 2, null, 4]);
});
