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

/** For each part: its health where a plain foe has 100; the move of each act in six, and what parries it; its trait. */
const foes = {
	rat: [[45, '4 bite', [[{length: 4}, 30]]]],
	skeleton: [[85, '3 bite, 6 bite line', hide]],
	ghoul: [[155, '3 bite line, 4 bite', weakLine]],
	moth: [[165, '4 bite, 6 snuff line', weakClue]],
	scarab: [
		[
			70,
			'3 bite line, 6 bite',
			[
				[{length: 3, past: [2]}, 10],
				[{past: [3, 2]}, 10],
			],
		],
	],
	jackal: [
		[
			160,
			'2 steal6 line, 3 bite, 6 bite',
			[
				[{cell: 'A3'}, 20],
				[{cell: 'B2'}, 10],
			],
		],
	],
	imp: [
		[
			135,
			'3 bite, 6 bite length',
			[
				[{length: 3}, 40],
				[{length: 5}, 90],
				[{length: 4}, 30],
			],
		],
	],
	goblin: [
		[
			135,
			'2 steal8 line, 3 bite, 6 bite',
			[
				[{past: [3]}, 30],
				[{past: [2]}, 10],
				[{}, 10],
			],
		],
	],
	ogre: [
		[
			85,
			'4 bite2',
			[
				[{}, 5],
				[{length: 3}, 20],
			],
		],
	],
	adder: [
		[
			160,
			'2 bite line, 4 bite, 6 bite line',
			[
				[{wait: 1}, 20],
				[{wait: 2}, 10],
			],
		],
	],
	cockatrice: [
		[
			85,
			'2 bury clue, 3 bite, 6 bite',
			[
				[{mark: clue('E4')}, 5],
				[{mark: clue('F2')}, 10],
			],
		],
	],
	gargoyle: [
		[
			85,
			'3 bite, 6 bite line',
			[
				[{mark: column}, 5],
				[{mark: row}, 10],
			],
		],
	],
	bat: [
		[
			4,
			'2 bite line, 3 bite line, 5 bite',
			[
				[{length: 6}, 1],
				[{}, 1],
			],
		],
	],
	hound: [
		[
			160,
			'3 bite, 6 bite line',
			[
				[{last: 'A1'}, 20],
				[{last: 'F3'}, 10],
				[{}, 10],
			],
		],
	],
	satyr: [[200, '4 bite, 6 heal20 line', riddle]],
	pawn: [
		[
			150,
			'4 bite',
			[
				[{last: 'A4'}, 20],
				[{last: 'F3'}, 10],
				[{}, 10],
			],
		],
	],
	wolf: [
		[
			90,
			'2 bite length, 4 bite, 6 bite length',
			[
				[{last: 'A1'}, 5],
				[{last: 'F3'}, 10],
				[{}, 10],
			],
		],
	],
	troll: [
		[
			80,
			'3 bite',
			[
				[{past: [blow(10)], health: 50}, 10, 15],
				[{past: [blow(9)]}, 10],
				[{}, 10],
			],
		],
	],
	beetle: [
		[
			205,
			'4 bite',
			[
				[{traps: 1}, 20],
				[{}, 10],
			],
		],
	],
	kobold: [
		[
			75,
			'2 snuff line, 4 bite, 6 snuff line',
			[
				[{traps: 1}, 5],
				[{}, 10],
			],
		],
	],
	salamander: [
		[
			135,
			'2 bite clue, 4 bite, 6 bite clue',
			[
				[{fresh: ['E4']}, 10],
				[{fresh: ['F2']}, 15],
			],
		],
	],
	grub: [
		[
			170,
			'3 heal20 line, 4 bite',
			[
				[{safe: 2}, 20],
				[{}, 10],
			],
		],
	],
	drone: [[10, '3 bite, 6 bite line', ranks]],
	wasp: [
		[
			170,
			'2 bite line, 3 bite, 6 bite clue',
			[
				[{wait: 1, parry: column}, 30],
				[{wait: 2, parry: column}, 10],
			],
		],
	],
	leech: [
		[
			105,
			'4 bite',
			[
				[{health: 50}, 10, 10],
				[{length: 3}, 20],
			],
		],
	],
	toad: [
		[
			100,
			'2 bite line, 4 bite, 6 bite line',
			[
				[{length: 6}, 34],
				[{length: 4}, 30],
			],
		],
	],
	hag: [
		[
			85,
			'2 bury clue, 3 bite, 6 bite',
			[
				[{fresh: ['E4']}, 5],
				[{fresh: ['F2']}, 10],
			],
		],
	],
	puppet: [
		[
			200,
			'4 bite',
			[
				[{past: [2]}, 20],
				[{past: [3]}, 10],
			],
		],
	],
	shade: [
		[
			85,
			'2 snuff line, 4 bite, 6 snuff line',
			[
				[{hero: 'rogue'}, 10],
				[{hero: 'rogue', length: 3}, 30],
			],
		],
	],
	double: [
		[
			85,
			'3 bite, 6 bite clue',
			[
				[{past: [2]}, 5],
				[{past: [3]}, 10],
			],
		],
	],

	serpent: [
		[130, '3 bite line, 6 bite', coiled],
		[150, '3 bite, 6 bite line', coiled],
	],
	sphinx: [
		[160, '2 bite length, 4 bite, 6 bite length', riddle],
		[160, '3 bite, 6 bite clue', riddle],
	],
	mimic: [
		[100, '2 steal10 line, 4 bite, 6 steal10 line', scornful],
		[85, '3 bite, 6 bite line', scornful],
	],
	medusa: [
		[65, '1 bury clue, 2 bite, 5 bite line, 6 bury clue', gaze],
		[100, '2 bury clue, 4 bite2, 6 bury clue', gaze],
	],
	minotaur: [
		[145, '3 bite, 6 bite line', charging],
		[160, '3 bite2 line, 5 bite', charging],
	],
	horseman: [
		[75, '2 bite, 5 bite line', mounted],
		[120, '3 bite2 line, 6 bite', mounted],
	],
	miser: [
		[80, '2 steal10 line, 4 bite, 6 steal10 line', hoard],
		[80, '1 steal10 line, 3 bite2', hoard],
	],
	queen: [
		[10, '3 bite line, 5 bite', ranks],
		[
			120,
			'3 bite2, 5 heal20 line',
			[
				[{}, 15],
				[{cell: 'C1'}, 5],
			],
		],
	],
	wraith: [
		[110, '2 bury clue, 4 bite, 6 bury clue', fading],
		[120, '3 bite2, 6 bite clue', fading],
	],
	jester: [
		[115, '2 bite, 5 bite length', backwards],
		[190, '2 bite2 length, 3 steal10 line, 4 bite, 6 bite2 length', backwards],
	],
	hydra: [
		[80, '3 bite line, 6 bite', startled],
		[80, '5 bite line', startled],
		[80, '', startled],
	],
	dragon: [
		[50, '2 bite, 6 bite', hide],
		[90, '2 bite2 line, 4 bite, 6 bite2 line', weakLine],
		[90, '2 bite2 length, 4 bite, 6 bite2 length', weakClue],
	],
};

const all = [...ruleset.foes, ...ruleset.guardians];
const numbers = {...ruleset.numbers, health: [100], fleeAfter: 99, grace: 0};

/** What a part means to do while the player only takes hints. Each move is on a fresh board, which has every kind of mark. */
function actsOf(part) {
	const player = arena({parts: [part], health: 100, run: {hearts: 99}, rules: {numbers}});
	const fresh = player.run.fight.heads[0].play;
	const acts = [];
	for (let move = 1; move <= 6; move++) {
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

test.each(all)('$id has its health, acts and trait', ({id, parts}) => {
	const found = parts.map((part, index) => {
		const rules = {...plainRules, numbers, foes: [{id, name: id, parts: [part]}]};
		const player = arena({parts: [part], health: 100});
		const cases = foes[id][index][2].map(([made]) => {
			const {damage, heals} = blowIn(player, made);
			return heals > 0 ? [made, damage, heals] : [made, damage];
		});
		return [started({}, rules).fight.full, actsOf(part), cases];
	});
	expect(found).toEqual(foes[id]);
});

describe('acts', () => {
	const acted = (act, run = {}) => arena({parts: [dummy(act)], run}).play('D3');

	test('a bite takes hearts, and the next act begins', () => {
		const player = arena({parts: [dummy(['bite', 2, 2], ['steal', 3])]}).play('D3');
		expect([player.run.hearts, player.fight.intent.text]).toEqual([5, 'Bites for 2 in 1 move']);
		expect([player.play('C4').run.hearts, player.fight.intent.text]).toEqual([3, 'Steals 1 in 3 moves']);
	});

	test('a thief takes no more than there is, and gives it back when it falls', () => {
		const player = arena({parts: [dummy(['steal', 1, 8])], health: 20, run: {gold: 5}}).play('D3');
		expect(player.run.gold).toBe(0);
		expect(player.play('C4').event('felled').pay.returned).toBe(5);
		expect([player.run.gold, player.run.tally.earned]).toEqual([15, 10]);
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
		expect([hearts(1, parrying), hearts(1, other), hearts(2, parrying, 'hint', 'hint')]).toEqual([5, 4, 4]);
	});

	test('the foretold line is the next one, while it holds a leap', () => {
		const player = arena({foe: 'ghoul'});
		Object.assign(player.run.fight.heads[0], {mark: {kind: 'row', index: 3}, nextMark: {kind: 'column', index: 3}});
		expect([player.fight.trait, player.fight.nextZone.text]).toEqual(['Weak in row 4: x2.', 'in column D']);
		expect(player.blows('C4', 'D3')).toEqual([20, 20]);
	});
});

describe('a guardian', () => {
	const den = {kind: 'den', hasRelic: true};

	test('goes on to its next phase only once the finished board has been seen', () => {
		const player = arena({foe: 'sphinx', health: 10, card: den}).play('F3');
		expect(player.types).toEqual(['blow', 'broken']);
		expect(player.fight).toMatchObject({isWaiting: true, phase: 1, phases: 2, board: {status: 'won'}});
		expect(player.attempt('D3')).toBe('This board is finished: go on to the next.');
		expect(player.play('onward').fight).toMatchObject({phase: 2, health: 10, leaps: [2, 2, 3]});
		expect(player.play('F3').types).toEqual(['blow', 'felled', 'shard', 'offered']);
	});

	test('keeps its wounds when its board runs out, and does not flee', () => {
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
		const player = arena({foe: 'hydra', health: 30, card: den}).play('F3', {type: 'face', head: 2}, 'D3');
		const heads = () =>
			player.fight.heads.map(({health, intent, board}) => [health, intent.movesLeft, board.trapsLeft]);
		expect(heads()).toEqual([
			[10, 1, 5],
			[30, 3, 8],
			[15, 5, 8],
		]);
		expect([player.play('F3').types, player.run.hearts]).toEqual([['blow', 'broken', 'acted'], 4]);
		expect(player.play('onward').attempt({type: 'face', head: 2})).toBe('That head has fallen.');
		expect(player.play('D1', 'onward', 'F3').fight.outcome).toBe('felled');
	});
});
