import {describe, expect, test} from 'vitest';
import {delveSummaryOf, ruleset} from '../../source/modes/delve/rules/index.js';
import {arena, at, blowIn, dummy} from './arena.js';

const stateAt = (player, name: string) => player.fight.board.tiles[at(name)].state;

describe('a blow', () => {
	test('strikes by the clues of its proof', () => {
		const player = arena();
		expect([2, 3, 4, 5, 6].map(length => blowIn(player, {length}).damage)).toEqual([10, 20, 30, 45, 60]);
		expect(player.fight.leaps).toEqual([2, 2, 3]);
		expect(player.blows('D3', 'F3')).toEqual([10, 20]);
		expect(player.fight.leaps).toEqual([2, 2, 3, 6]);
		expect([player.play('B2').messages, player.fight.health]).toEqual([['B2 strikes for 60, by 6+ clues.'], 910]);
	});

	test('carries its sum step by step: sums, then factors, then the foe, each rounded up', () => {
		const player = arena({foe: 'skeleton', health: 100, hero: 'witch', relics: ['snare', ['magnet', 2]]}).play('F3');
		expect(player.event('blow')).toMatchObject({clues: 3, damage: 40, health: [100, 60]});
		expect(player.messages[0]).toBe(
			'F3 strikes for 40: 3 clues 20, Snare +10 = 30, Witch x1.5 = 45, Magnet x1.1 = 50, Skeleton -10 = 40.',
		);
	});

	test('ripples out in order, from all that its proof shows', () => {
		const player = arena().play('F3');
		const {waves} = player.event('rippled');
		expect(waves[0]).toMatchObject({safe: [at('F3'), at('C6')], traps: [at('C3')]});
		expect(waves.length).toBeGreaterThan(2);
		expect(player.fight.fresh.toSorted()).toEqual(waves.flatMap(({safe, traps}) => [...safe, ...traps]).sort());
	});

	test('is foretold at each tile alike, safe or not', () => {
		const player = arena({foe: 'ghoul', relics: [['atlas', 5], 'spectacles', 'snare']});
		player.run.fight.heads[0].mark = {kind: 'row', index: 2};
		const [trap, safe, elsewhere] = ['E3', 'D3', 'C4'].map(name => player.fight.prospects[at(name)]);
		expect(trap).toEqual(safe);
		expect(safe.causes.map(({id, by}) => [id, by])).toEqual([
			['atlas', 2],
			['ghoul', 2],
		]);
		expect([safe.worth, elsewhere.worth]).toEqual([
			[40, 160, 120, 180, 240],
			[20, 80, 60, 90, 120],
		]);
	});
});

test('each heart that a foe has bitten adds a whole blow to the later ones, but a trap adds nothing', () => {
	const player = arena({parts: [dummy(['bite', 1], ['bite', 1, 2], ['bite', 9])]});
	expect(player.play('D3').messages.at(-1)).toBe('Fury: your leaps do x2 damage.');
	expect(player.blows('C4', 'D1')).toEqual([20, 40]);
	expect(player.messages[0]).toBe('D1 strikes for 40: 2 clues 10, Fury x4 = 40.');
	expect(arena().play('B1').blows('D3')).toEqual([10]);
});

test("a fight's first blow takes half of the foe's health at most, and says so beforehand", () => {
	const fresh = (options = {}) => arena({health: 25, rules: {numbers: ruleset.numbers}, ...options});
	const player = fresh();
	expect([player.fight.opening, player.fight.worth]).toEqual([13, [10, 13, 13, 13, 13]]);
	expect(player.play('F3').messages).toEqual(['F3 strikes for 13: 3 clues 20, Dummy allows 13.']);
	expect([player.fight.opening, player.blows('A5')]).toEqual([undefined, [20]]);
	expect(fresh({card: {order: 'gentle'}}).blows('F3')).toEqual([20]);
	expect(
		fresh({relics: ['salt']})
			.use('salt')
			.blows('F3'),
	).toEqual([40]);
	expect(fresh({foe: 'drone', health: 4}).blows('F3')).toEqual([3]);
});

describe('the end of a fight', () => {
	test('opens the room, and pays the bounty', () => {
		const player = arena({health: 20}).play('F3');
		expect([player.run.gold, player.fight.card.bounty, player.fight.board.status]).toEqual([8, 8, 'won']);
	});

	test('pays nothing in the dark', () => {
		expect(arena({health: 5, card: {isLit: false, bounty: 0}}).play('F3').run.gold).toBe(0);
	});

	test('a foe that outlives its board follows to a fresh one', () => {
		const player = arena().play('F3', 'A5', 'F1');
		expect([player.types, player.run.hearts]).toEqual([['blow', 'spent'], 5]);
		expect(player.play(player.choices('onward')[0].move).fight).toMatchObject({health: 940, leaps: [2, 2, 3]});
	});
});

describe('a dig that is no leap', () => {
	test('a lucky guess takes a move and strikes nothing', () => {
		const player = arena().play('A1');
		expect([player.types, player.fight.health, player.fight.moves, stateAt(player, 'A1')]).toEqual([
			['guessed'],
			1000,
			1,
			'open',
		]);
	});

	test('a trap takes three hearts and a move, and the second kills', () => {
		const player = arena().play('B1');
		expect([player.run.hearts, player.fight.moves, stateAt(player, 'B1')]).toEqual([2, 1, 'certain-trap']);
		expect(player.play('C3').types).toEqual(['trapped', 'died']);
		const {epitaph, deathProof} = delveSummaryOf(player.run, player.rules);
		expect([epitaph, deathProof.kind]).toEqual(['Killed by a trap on floor 1.', 'trap']);
		expect(player.attempt('D3')).toBe('This run is over.');
	});

	test('flags and pencil take no move, and a chord on a flag is one leap', () => {
		const player = arena().play({type: 'flag', cell: at('C5')}, {type: 'pencil', cell: at('A1')});
		expect([stateAt(player, 'C5'), stateAt(player, 'A1'), player.fight.moves]).toEqual(['flag', 'safe?', 0]);
		expect(player.play({type: 'chord', cell: at('D5')}).event('blow')).toMatchObject({cell: at('C4'), damage: 10});
	});

	test.each([
		['D4', 'D4 is already open.'],
		[{type: 'dig', cell: 36}, 'That cell is off the board.'],
		[{type: 'dig', cell: 0.5}, 'That cell is off the board.'],
		['tidy', 'No plain move is left: the next takes two clues or more.'],
		['onward', 'This board is not finished.'],
		['pass', 'No relic is on offer.'],
		['dance', 'The delve has no such move.'],
		[{type: 'go', room: 0}, 'The doors stay shut while the foe lives.'],
		[{type: 'descend', way: 0}, 'The stairs are behind the guardian.'],
		[{type: 'buy', index: 0}, 'Nothing is sold here.'],
		[{type: 'sell', slot: 0}, 'Only a shop buys relics.'],
		[{type: 'face', head: 1}, 'This foe has only one head.'],
		[{type: 'use', id: 'hex'}, 'You have no such power.'],
		[{type: 'use', id: 'pick'}, 'Pick needs a tile of the board to aim at.'],
		[{type: 'use', id: 'pick', cell: at('D4')}, 'Pick would find nothing hidden at D4.'],
	])('%j is refused, and costs nothing', (move, why) => {
		const player = arena({hero: 'rogue'});
		const [before, json] = [player.run, JSON.stringify(player.run)];
		expect(player.attempt(move)).toBe(why);
		expect([player.run === before, JSON.stringify(before)]).toEqual([true, json]);
	});
});

describe('a hint', () => {
	test('lights the best of the shortest proofs, and halves that blow, now or later', () => {
		const player = arena({foe: 'ghoul'});
		const mark = {kind: 'row', index: 3};
		Object.assign(player.run.fight.heads[0], {mark, nextMark: mark, wait: 9});
		expect(player.play('hint').fight.lit.map(({cell}) => cell)).toEqual([at('D5'), at('D6')]);
		expect([player.fight.moves, ...player.blows('D3', 'C4')]).toEqual([0, 10, 10]);
		expect(player.event('blow').steps.at(-1)).toMatchObject({source: 'hint', by: 0.5});
	});

	test('prefers a longer proof that stops an act which is about to land', () => {
		const lit = (wait: number, health: number, parry?: string) => {
			const player = arena({health, parts: [dummy(['bite', wait, 1, parry])]});
			player.run.fight.heads[0].parry = parry && {kind: 'column', index: 5};
			return player.play('hint').fight.lit.length;
		};
		expect([lit(1, 1000, 'line'), lit(2, 1000, 'line')]).toEqual([3, 2]);
		// Only a blow that still kills when it is halved.
		expect([lit(1, 10), lit(1, 11), lit(2, 10)]).toEqual([3, 2, 2]);
	});

	test('then explains the move and makes it, for no blow', () => {
		const player = arena().play('hint', 'hint');
		expect([player.types, player.fight.health, player.fight.moves, stateAt(player, 'D3')]).toEqual([
			['explained'],
			1000,
			1,
			'open',
		]);
		expect(player.messages.join(' ')).toMatch(/E4.*D3 is safe/);
	});

	test('is not punished further', () => {
		expect(arena({foe: 'leech', health: 100}).play('hint', 'D3').fight.health).toBe(95);
		expect(arena({foe: 'leech', health: 100}).play('D3').fight.health).toBe(100);
	});
});

test('plain digs can be left to the player, for no move and no other outcome', () => {
	const player = arena({byHand: true}).play('F3');
	expect([stateAt(player, 'C4'), player.fight.hasPlainMoves, player.fight.leaps]).toEqual(['hidden', true, []]);
	const [plain] = player.run.fight.heads[0].pending.safe;
	expect([player.play({type: 'dig', cell: plain}).types, player.fight.moves]).toEqual([[], 1]);
	expect(player.play('tidy').fight).toEqual(arena().play('F3').fight);
});

test('a death shows the blows that were missed, on their boards', () => {
	const player = arena({health: 70, parts: [dummy(['bite', 3])], run: {hearts: 1}}).play('D3', 'C4', 'D1');
	const {missed, epitaph, share, seed} = delveSummaryOf(player.run, player.rules);
	expect(missed.map(({text}) => text)).toEqual([
		'F3 would have struck harder: 3 clues for 20. D3 struck for 10.',
		'F3 would have struck harder: 3 clues for 20. C4 struck for 10.',
		'A2 would have killed it: 6+ clues for 60. D1 struck for 10.',
	]);
	expect(missed.map(({board}) => board.tiles[at('D3')].state)).toEqual(['hidden', 'open', 'open']);
	expect([epitaph, seed]).toEqual(['Killed by a dummy on floor 1.', 'a']);
	expect(share).toBe('Minedelve delve: Nobody, rank 0: floor 1 [.....] 0 foes in 3 moves, best blow 10 by 2 clues');
});

describe('heroes', () => {
	const uses = (hero: string) => arena({hero}).sight.powers[0].usesLeft;
	const uncovered = player => Object.values(player.event('rippled').waves[0]).flat().sort();

	test('the rogue likes a leap that proves no trap, and Pick parries anything', () => {
		expect(arena({hero: 'rogue'}).blows('D3', 'F3')).toEqual([15, 20]);
		const player = arena({hero: 'rogue', parts: [dummy(['bite', 1])]}).use('pick', 'B1');
		expect([uncovered(player), player.fight.moves, uses('rogue')]).toEqual([[at('B1')], 0, 1]);
		expect([player.play('D3').run.hearts, player.play('C4').run.hearts]).toEqual([5, 4]);
	});

	test('the squire likes short leaps and bears a trap, and Flare buys a move', () => {
		const player = arena({hero: 'squire'});
		expect([...player.blows('D3', 'F3'), player.play('B1').run.hearts]).toEqual([16, 26, 4]);
		const flared = arena({hero: 'squire'}).use('squire', 'A1');
		expect([uncovered(flared), flared.fight.intent.movesLeft, uses('squire')]).toEqual([[0, 1, 6], 100, 3]);
	});

	test('the scholar likes four clues, and Tally adds by the clue', () => {
		const player = arena({hero: 'scholar'});
		expect([3, 4].map(length => blowIn(player, {length}).damage)).toEqual([20, 50]);
		expect([uncovered(player.use('tally', 'B1')), player.blows('D3'), uses('scholar')]).toEqual([[0, 1, 2], [26], 2]);
	});

	test('the witch likes a leap that proves a trap, and Hex doubles only on one', () => {
		expect(arena({hero: 'witch'}).blows('D3', 'F3')).toEqual([10, 30]);
		const hexed = (name: string) => arena({hero: 'witch'}).use('hex', name).blows('D3')[0];
		expect([hexed('B1'), hexed('A1'), uses('witch')]).toEqual([20, 10, 2]);
	});

	test('the monk keeps a rhythm, and Focus carries it to another length', () => {
		expect(arena({hero: 'monk'}).blows('D3', 'C4', 'D1', 'A3', 'C1')).toEqual([10, 18, 25, 25, 25]);
		const player = () => arena({hero: 'monk'}).play('D3', 'C4');
		expect([player().blows('A5'), player().use('focus', 'E1').blows('A5'), uses('monk')]).toEqual([[20], [50], 2]);
	});
});

test('of two proofs that are equally short, the one that parries counts', () => {
	// After D3, F3 follows from D4 and D5 with either E4 or F4.
	const hearts = (name: string) => {
		const player = arena({parts: [dummy(['bite', 2, 1, 'clue'])]}).play('D3');
		player.run.fight.heads[0].parry = {kind: 'clue', index: at(name)};
		return player.play('F3').run.hearts;
	};
	expect(['E4', 'F4', 'F2'].map(hearts)).toEqual([5, 5, 4]);
});

test("a hint's own move parries where the player's would have", () => {
	const player = arena({parts: [dummy(['bite', 1, 1, 'line'])]});
	player.run.fight.heads[0].parry = {kind: 'column', index: 2};
	expect([player.play('hint', 'hint').types, player.run.hearts]).toEqual([['explained', 'parried'], 5]);
});

test('a hint names the tile that parries, where its facts also prove one that does not', () => {
	const hinted = (wait: number) => {
		const player = arena({parts: [dummy(['bite', wait, 1, 'line'])]});
		player.run.fight.heads[0].parry = {kind: 'column', index: 5};
		return player.play('hint');
	};
	const player = hinted(1);
	expect(player.messages[0]).toMatch(/^Look at .* F3 stops the foe\./);
	expect([player.play('F3').types.includes('parried'), player.run.hearts]).toEqual([true, 5]);
	expect(hinted(2).messages[0]).not.toContain('stops');
});
