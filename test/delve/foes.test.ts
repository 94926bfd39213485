import {describe, expect, test} from 'vitest';
import {delveCodex, ruleset} from '../../source/modes/delve/rules/index.js';
import {arena, at, blowIn, dummy, plainRules, started} from './arena.js';

const [column, row] = [
	{kind: 'column', index: 2},
	{kind: 'row', index: 0},
];
const clue = (name: string) => ({kind: 'clue', index: at(name)});
const blow = (damage: number, part = 0) => ({length: 2, damage, part});

// Blows with their damage, against 100 health. A third figure is what the foe then heals.
const hide = [
	[{length: 3}, 10],
	[{}, 0],
	[{length: 6, full: 300}, 30],
];
const weakLine = [
	[{mark: column}, 20],
	[{mark: row}, 10],
];
const weakClue = [
	[{mark: clue('E4')}, 20],
	[{mark: clue('F2')}, 10],
];
const riddle = [
	[{length: 3, mark: {kind: 'length', index: 3}}, 40],
	[{length: 4, mark: {kind: 'length', index: 3}}, 30],
];
const ranks = [
	[{}, 2],
	[{length: 5}, 5],
];
const coiled = [
	[{marked: ['C2', 'B3', 'B2']}, 30],
	[{}, 10],
];
const scornful = [
	[{past: [blow(10)]}, 5],
	[{past: [blow(9)]}, 10],
	[{}, 10],
];
const gaze = [
	[{mark: column, length: 6}, 0],
	[{mark: row}, 10],
];
const charging = [
	[{last: 'C1'}, 25],
	[{last: 'D1'}, 10],
];
const mounted = [
	[{last: ['A2', 'F6']}, 30],
	[{last: 'A1'}, 10],
];
const hoard = [
	[{length: 3}, 15],
	[{length: 3, stolen: 20}, 5],
];
const fading = [
	[{}, 5],
	[{past: [2]}, 10],
	[{past: [2, 2]}, 20],
	[{past: [2, 2, 2]}, 5],
];
const backwards = [
	[{}, 30],
	[{length: 3}, 30],
	[{length: 4}, 30],
	[{length: 6}, 30],
];
const startled = [
	[{past: [blow(1, 1)]}, 15],
	[{past: [blow(1)]}, 10],
	[{}, 10],
];

/** Each part's health where a plain foe has 100; then the move of each act in eight, and what parries it. */
const clocks = {
	rat: '40: 4 bite, 8 bite',
	skeleton: '95: 2 bite line, 4 bite, 6 bite line, 8 bite',
	ghoul: '155: 1 bite line, 3 bite, 5 bite line, 6 bite line, 8 bite',
	moth: '165: 2 bite clue, 3 snuff line, 4 bite, 6 bite clue, 7 snuff line, 8 bite',
	scarab: '70: 2 bite line, 4 bite2, 6 bite line, 8 bite2',
	jackal: '155: 1 steal6 line, 3 bite, 5 bite line, 6 steal6 line, 8 bite',
	imp: '170: 2 bite length, 4 bite, 6 bite length, 8 bite',
	goblin: '130: 1 steal8 line, 2 bite line, 3 bite, 5 bite line, 6 steal8 line, 7 bite line, 8 bite',
	ogre: '85: 3 bite2 line, 4 bite, 7 bite2 line, 8 bite',
	adder: '175: 2 bite line, 3 bite, 5 bite clue, 7 bite line, 8 bite',
	cockatrice: '85: 1 bury clue, 2 bite line, 4 bite, 5 bury clue, 6 bite line, 8 bite',
	gargoyle: '95: 2 bite line, 4 bite2, 6 bite line, 8 bite2',
	bat: '4: 1 bite line, 3 bite line, 4 bite, 5 bite line, 7 bite line, 8 bite',
	hound: '160: 1 bite line, 3 bite, 5 bite clue, 6 bite line, 8 bite',
	satyr: '170: 2 bite line, 3 bite, 5 heal20 line, 7 bite line, 8 bite',
	pawn: '150: 2 bite line, 4 bite, 6 bite line, 8 bite',
	wolf: '75: 1 bite line, 3 bite, 5 bite length, 6 bite line, 8 bite',
	troll: '70: 2 bite2 line, 4 bite2, 6 bite2 line, 8 bite2',
	beetle: '205: 2 bite clue, 3 bite, 5 bite line, 7 bite clue, 8 bite',
	kobold: '85: 1 snuff line, 3 bite, 5 bite line, 6 snuff line, 8 bite',
	salamander: '170: 1 bite clue, 3 bite, 5 bite clue, 6 bite clue, 8 bite',
	grub: '170: 2 heal20 line, 3 bite, 5 bite line, 7 heal20 line, 8 bite',
	drone: '10: 2 bite line, 4 bite, 6 bite line, 8 bite',
	wasp: '190: 1 bite line, 3 bite clue, 4 bite, 5 bite line, 7 bite clue, 8 bite',
	leech: '95: 2 bite length, 3 bite, 5 bite line, 7 bite length, 8 bite',
	toad: '90: 2 bite line, 4 bite, 6 bite line, 8 bite',
	hag: '100: 1 bury clue, 2 bite clue, 4 bite, 5 bury clue, 6 bite clue, 8 bite',
	puppet: '170: 2 bite line, 4 bite, 6 bite length, 8 bite line',
	shade: '80: 1 snuff line, 3 bite, 5 bite clue, 6 snuff line, 8 bite',
	double: '85: 1 bite clue, 4 bite2, 5 bite clue, 8 bite2',
	serpent: '120+140: 1 bite line, 3 bite line, 4 bite clue, 6 bite3, 7 bite line',
	sphinx: '150+150: 2 bite length, 4 bite clue, 6 bite3, 8 bite length',
	mimic: '90+85: 1 steal10 line, 2 bite line, 4 bite line, 6 bite3, 7 steal10 line, 8 bite line',
	medusa: '80+110: 1 bury clue, 2 bite line, 3 bury clue, 4 bite2 line, 6 bite3, 7 bury clue, 8 bite line',
	minotaur: '130+145: 2 bite2 line, 4 bite2 line, 6 bite3, 8 bite2 line',
	horseman: '90+120: 1 bite line, 3 bite2 line, 6 bite3, 7 bite line',
	miser: '70+70: 1 steal10 line, 2 bite clue, 3 steal10 line, 4 bite line, 6 bite3, 7 steal10 line, 8 bite clue',
	queen: '10+120: 1 bite line, 3 bite line, 4 heal20 line, 6 bite3, 7 bite line',
	wraith: '100+120: 1 bite clue, 2 bury clue, 4 bite2 clue, 6 bite3, 7 bite clue, 8 bury clue',
	jester: '115+190: 2 bite line, 3 steal10 line, 4 bite length, 6 bite3, 8 bite line',
	dragon: '45+80+80: 1 bite line, 3 bite2 line, 4 bite2 clue, 6 bite3, 7 bite line',
	hydra:
		'90+90+90: 1 bite line, 4 bite line, 6 bite2, 7 bite line; 2 bite clue, 4 bite line, 6 bite2, 8 bite clue; 3 bite line, 5 bite clue, 7 bite2',
};

/** The trait of each part. */
const foes = {
	rat: [[[{length: 4}, 30]]],
	skeleton: [hide],
	ghoul: [weakLine],
	moth: [weakClue],
	scarab: [
		[
			[{length: 3, past: [2]}, 10],
			[{past: [3, 2]}, 10],
		],
	],
	jackal: [
		[
			[{cell: 'A3'}, 20],
			[{cell: 'B2'}, 10],
		],
	],
	imp: [
		[
			[{length: 3}, 40],
			[{length: 5}, 90],
			[{length: 4}, 30],
		],
	],
	goblin: [
		[
			[{past: [3]}, 30],
			[{past: [2]}, 10],
			[{}, 10],
		],
	],
	ogre: [
		[
			[{}, 5],
			[{length: 3}, 20],
		],
	],
	adder: [
		[
			[{wait: 1}, 20],
			[{wait: 2}, 10],
		],
	],
	cockatrice: [
		[
			[{mark: clue('E4')}, 5],
			[{mark: clue('F2')}, 10],
		],
	],
	gargoyle: [
		[
			[{mark: column}, 5],
			[{mark: row}, 10],
		],
	],
	bat: [
		[
			[{length: 6}, 1],
			[{}, 1],
		],
	],
	hound: [
		[
			[{last: 'A1'}, 20],
			[{last: 'F3'}, 10],
			[{}, 10],
		],
	],
	satyr: [riddle],
	pawn: [
		[
			[{last: 'A4'}, 20],
			[{last: 'F3'}, 10],
			[{}, 10],
		],
	],
	wolf: [
		[
			[{last: 'A1'}, 5],
			[{last: 'F3'}, 10],
			[{}, 10],
		],
	],
	troll: [
		[
			[{past: [blow(10)], health: 50}, 10, 15],
			[{past: [blow(9)]}, 10],
			[{}, 10],
		],
	],
	beetle: [
		[
			[{traps: 1}, 20],
			[{}, 10],
		],
	],
	kobold: [
		[
			[{traps: 1}, 5],
			[{}, 10],
		],
	],
	salamander: [
		[
			[{fresh: ['E4']}, 10],
			[{fresh: ['F2']}, 15],
		],
	],
	grub: [
		[
			[{safe: 2}, 20],
			[{}, 10],
		],
	],
	drone: [ranks],
	wasp: [
		[
			[{wait: 1, parry: column}, 30],
			[{wait: 2, parry: column}, 10],
		],
	],
	leech: [
		[
			[{health: 50}, 10, 10],
			[{length: 3}, 20],
		],
	],
	toad: [
		[
			[{length: 6}, 34],
			[{length: 4}, 30],
		],
	],
	hag: [
		[
			[{fresh: ['E4']}, 5],
			[{fresh: ['F2']}, 10],
		],
	],
	puppet: [
		[
			[{past: [2]}, 20],
			[{past: [3]}, 10],
		],
	],
	shade: [
		[
			[{hero: 'rogue'}, 10],
			[{hero: 'rogue', length: 3}, 30],
		],
	],
	double: [
		[
			[{past: [2]}, 5],
			[{past: [3]}, 10],
		],
	],

	serpent: [coiled, coiled],
	sphinx: [riddle, riddle],
	mimic: [scornful, scornful],
	medusa: [gaze, gaze],
	minotaur: [charging, charging],
	horseman: [mounted, mounted],
	miser: [hoard, hoard],
	queen: [
		ranks,
		[
			[{}, 15],
			[{cell: 'C1'}, 5],
		],
	],
	wraith: [fading, fading],
	jester: [backwards, backwards],
	hydra: [startled, startled, startled],
	dragon: [hide, weakLine, weakClue],
};

const all = [...ruleset.foes, ...ruleset.guardians];
const numbers = {...ruleset.numbers, health: [100], grace: 0};

/** What a part means to do while the player only takes hints. Each move is on a fresh board, which has every kind of mark. */
function actsOf(part) {
	const player = arena({parts: [part], health: 100, run: {hearts: 99}, rules: {numbers}});
	const fresh = player.run.fight.heads[0].play;
	const acts = [];
	for (let move = 1; move <= 8; move++) {
		const {kind, amount, movesLeft, parry} = player.fight.intent;
		const how = parry ? ` ${parry.kind.replace(/row|column/, 'line')}` : '';
		if (movesLeft === 1) acts.push(`${move} ${kind}${amount > 1 ? amount : ''}${how}`);
		player.run.fight.heads[0].play = fresh;
		player.play('hint', 'hint');
	}
	return acts.join(', ');
}

test('every foe and guardian is tested, is in a biome, and has a brief that fits a phone', () => {
	expect(all.map(({id}) => id).sort()).toEqual(Object.keys(foes).sort());
	expect(new Set(ruleset.biomes.flatMap(({monsters, guardians}) => [...monsters, ...guardians]))).toEqual(
		new Set(Object.keys(foes)),
	);
	expect(new Set(ruleset.foes.map(({parts}) => parts[0].trait)).size).toBe(30);
	const briefs = all.flatMap(({parts}) => parts.map(part => arena({parts: [part], health: 99_990}).fight.brief));
	expect(briefs.filter(brief => brief.length > 24 || /[@#]|undefined/.test(brief))).toEqual([]);
	expect(JSON.stringify(delveCodex())).not.toMatch(/[@#]|undefined/);
});

test.each(all)('$id has its health and its acts', ({id, parts}) => {
	const healths = parts.map(
		part => started({}, {...plainRules, numbers, foes: [{id, name: id, parts: [part]}]}).fight.full,
	);
	expect(`${healths.join('+')}: ${[...new Set(parts.map(actsOf))].join('; ')}`).toBe(clocks[id]);
});

test('a bite of several hearts that cannot be parried is shown two moves ahead', () => {
	const acts = all.flatMap(({parts}) => parts.flatMap(part => part.acts));
	const heavy = acts.filter(({kind, amount, parry}) => kind === 'bite' && amount > 1 && !parry);
	expect(Math.min(...heavy.map(({wait}) => wait))).toBe(2);
});

test.each(all)('$id has its trait', ({id, parts}) => {
	const found = parts.map((part, index) => {
		const player = arena({parts: [part], health: 100});
		return foes[id][index].map(([made]) => {
			const {damage, heals} = blowIn(player, made);
			return heals > 0 ? [made, damage, heals] : [made, damage];
		});
	});
	expect(found).toEqual(foes[id]);
});

describe('acts', () => {
	const acted = (act, run = {}) => arena({parts: [dummy(act)], run}).play('D3');

	test('a bite takes hearts, and the next act begins', () => {
		const player = arena({parts: [dummy(['bite', 2, 2], ['steal', 3])]}).play('D3');
		expect([player.run.hearts, player.fight.intent.text]).toEqual([5, 'Bites for 2 in 1 move']);
		expect([player.play('C4').run.hearts, player.fight.intent.text]).toEqual([3, 'Steals 1 gold in 3 moves']);
	});

	test('a thief takes no more than there is, and gives it back when it falls', () => {
		const player = arena({parts: [dummy(['steal', 1, 8])], health: 20, run: {gold: 5}}).play('D3');
		expect(player.run.gold).toBe(0);
		expect(player.play('C4').event('felled').gold).toBe(13);
		expect([player.run.gold, player.run.tally.earned]).toEqual([13, 8]);
	});

	test('the torch dims, and a healing stops at full health', () => {
		expect(acted(['snuff', 1]).run.floor.torch).toBe(1);
		expect(acted(['heal', 1, 20]).fight.health).toBe(1000);
	});

	test('a burial hides the clue that was named, unless the board needs it', () => {
		const buries = (name: string) => {
			const player = arena({parts: [dummy(['bury', 1, 1, 'clue'])]});
			player.run.fight.heads[0].parry = clue(name);
			expect(player.fight.intent.text).toBe(`Buries ${name} in 1 move`);
			return player.play('C4').fight.board.tiles[at(name)].state;
		};
		expect([buries('F4'), buries('D4')]).toEqual(['fogged', 'open']);
	});

	test.each([
		[column, 'C4', 'D3'],
		[clue('F4'), 'D3', 'F3'],
		[{kind: 'length', index: 3}, 'C6', 'C4'],
	])('a blow that meets %o parries, on the last move only', (mark, parrying, other) => {
		const hearts = (wait: number, ...digs) => {
			const player = arena({parts: [dummy(['bite', wait, 1, 'line'])]});
			player.run.fight.heads[0].parry = mark;
			return player.play(...digs).run.hearts;
		};
		expect([hearts(1, parrying), hearts(1, other), hearts(2, parrying, 'A1')]).toEqual([5, 4, 4]);
	});

	test('the foretold line is the next one, while it holds a leap', () => {
		const player = arena({foe: 'ghoul'});
		Object.assign(player.run.fight.heads[0], {mark: {kind: 'row', index: 3}, nextMark: {kind: 'column', index: 3}});
		expect([player.fight.trait, player.fight.nextZone.text]).toEqual([
			'A leap in row 4 does x2 damage.',
			'in column D',
		]);
		expect(player.blows('C4', 'D3')).toEqual([20, 20]);
	});
});

describe('a guardian', () => {
	const den = {kind: 'den', hasRelic: true};

	const phased = (...acts) => arena({parts: [dummy(...acts), dummy(...acts)], health: 10, card: den});

	test('keeps its clock from one phase to the next', () => {
		const player = phased(['bite', 1], ['bite', 3, 2]).play('F3');
		expect([player.types, player.run.hearts]).toEqual([['blow', 'broken', 'acted'], 4]);
		expect(player.play('onward').fight.intent.text).toBe('Bites for 2 in 3 moves');
		expect(phased(['bite', 2]).play('F3', 'onward', 'F3').run.hearts).toBe(5);
	});

	test('is parried by the blow that breaks a phase, and heals no phase that is broken', () => {
		const player = phased(['bite', 1, 1, 'line']);
		player.run.fight.heads[0].parry = column;
		expect(player.play('C4').types).toEqual(['blow', 'broken', 'parried']);
		expect(phased(['heal', 1, 20]).play('F3').fight).toMatchObject({health: 0, isWaiting: true});
	});

	test('goes on to its next phase only once the finished board has been seen', () => {
		const player = arena({foe: 'sphinx', health: 10, card: den}).play('F3');
		expect(player.types).toEqual(['blow', 'broken']);
		expect(player.fight).toMatchObject({isWaiting: true, phase: 1, phases: 2, board: {status: 'won'}});
		expect(player.attempt('D3')).toBe('This board is finished: go on to the next.');
		expect(player.play('onward').fight).toMatchObject({phase: 2, health: 10, leaps: [2, 2, 3]});
		expect(player.play('F3').types).toEqual(['blow', 'felled', 'shard', 'offered']);
	});

	test('keeps its wounds when its board runs out', () => {
		const player = arena({card: den}).play('D3', 'C4', 'A3', 'F1');
		expect(player.types).toEqual(['blow', 'spent']);
		expect(player.play('onward').fight).toMatchObject({health: 950, moves: 4, intent: {movesLeft: 95}});
	});

	test('leaves no shard if it has bitten', () => {
		const player = arena({parts: [dummy(['bite', 1])], health: 20, card: den});
		expect(player.sight.fight.hasShard).toBe(true);
		expect([player.play('D3').fight.hasShard, player.play('C4').run.shards]).toEqual([false, 0]);
	});

	test("the Hydra's heads have their own boards and bite apart, until each has fallen", () => {
		const parts = ruleset.guardians.find(({id}) => id === 'hydra').parts;
		const slow = parts.map((part, index) => ({...part, acts: dummy(['bite', 3 + 2 * index]).acts}));
		const rules = {guardians: [{id: 'hydra', name: 'Hydra', hasHeads: true, parts: slow}]};
		const player = arena({foe: 'hydra', health: 30, card: den, rules}).play('F3', {type: 'face', head: 2}, 'D3');
		const heads = () =>
			player.fight.heads.map(({health, intent, board}) => [health, intent.movesLeft, board.trapsLeft]);
		expect(heads()).toEqual([
			[10, 1, 5],
			[30, 3, 8],
			[15, 5, 8],
		]);
		expect([player.play('F3').types, player.run.hearts]).toEqual([['blow', 'broken', 'acted'], 4]);
		expect(player.play('onward').attempt({type: 'face', head: 2})).toBe('That head has fallen.');
		expect(player.play('D1', 'onward', 'F3').fight.isWon).toBe(true);
	});
});
