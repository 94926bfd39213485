import * as v from 'valibot';
import {describe, expect, test} from 'vitest';
import {rulesOf} from '../../source/board/rules/combine.js';
import {cardAt} from '../../source/modes/delve/rules/cards.js';
import {fightsToDen, layFloor} from '../../source/modes/delve/rules/floor.js';
import {delveMapOf, delveSchema, delveSummaryOf, ruleset, startDelve} from '../../source/modes/delve/rules/index.js';
import {arena, blowIn, dummy, Player, plainRules, started} from './arena.js';

/** Foes that differ from a plain one in nothing. */
const flat = {
	...plainRules,
	foes: ruleset.foes.map(foe => ({...foe, parts: [dummy()]})),
	guardians: ruleset.guardians.map(foe => ({...foe, parts: [dummy(), dummy()]})),
};

/** The card of a room of this kind, on a floor where no rule is new. */
function cardOf(kind: string, depth = 1, options = {}) {
	const {run} = started(options, flat);
	const room = run.floor.plan.kinds.findIndex((each, cell) => each === 'hall' && cell !== run.floor.at);
	const plan = {...run.floor.plan, kinds: run.floor.plan.kinds.with(room, kind)};
	const lands = [{...run.lands[0], biome: 'labyrinth', rule: 'cross'}];
	return cardAt({rules: flat, run: {...run, depth, lands, met: ['cross'], floor: {...run.floor, plan}}}, room);
}

/** In a room of this kind, with gold to spend. */
function inRoom(kind: string, run = {}) {
	const player = started().win();
	const [{move}] = player.choices('door');
	const {floor} = player.run;
	const plan = {...floor.plan, kinds: floor.plan.kinds.with(move.room, kind)};
	player.run = {...player.run, gold: 100, hearts: 2, ...run, floor: {...floor, plan}};
	return player.play(move);
}

describe('the start', () => {
	test('is a 5x5 plain room, whose rat the easiest leaps kill in time, and the first relic comes after it', () => {
		const player = started({seed: 'first'}, ruleset);
		expect(player.fight).toMatchObject({name: 'Rat', health: 30, board: {width: 5, sight: {rules: ['plain']}}});
		expect([player.fight.intent.text, player.fight.card.hasRelic, player.sight.choices]).toEqual([
			'Bites in 4 moves',
			true,
			[],
		]);
	});

	test.each([
		[{hero: 'bard'}, 'There is no hero "bard"; choose rogue, squire, scholar, witch or monk.'],
		[{pacts: ['mist', 'glee']}, /^There is no pact "glee"; choose mist, babel, .* or debt\.$/],
		[{rank: 11}, 'The rank must be a whole number from 0 to 10, not 11.'],
		[{floorSize: 1}, 'The floor size must be a whole number from 2 to 32, not 1.'],
	])('%j is refused with the choices', (options, why) => {
		expect(() => startDelve({seed: 'a', ...options})).toThrow(why);
	});
});

describe('floors', () => {
	test.each([2, 3, 4, 9])('of size %i have one shop, and a den two fights away, or three on floor 1', side => {
		for (let depth = 1; depth <= 12; depth++) {
			const plan = layFloor('floors', depth, side);
			const fights = fightsToDen(plan);
			expect(depth === 1 ? [2, 3] : [2]).toContain(fights.get(plan.entrance));
			expect(fights.size).toBe(plan.kinds.filter(kind => kind !== '#').length);
			expect(plan.kinds.filter(kind => kind === 'shop' || kind === 'den').sort()).toEqual(['den', 'shop']);
		}
	});

	test('the map shows the den, and what an unseen room could be', () => {
		const {run} = started().win();
		const {cells, stairs} = delveMapOf(run, plainRules);
		const unseen = cells.flatMap((cell, room) => (cell.state === 'unseen' ? {...cell, room} : []));
		expect(cells[stairs].types).toEqual(['den']);
		expect(unseen.length).toBeGreaterThan(3);
		for (const {types, room, glimpse} of unseen) {
			expect([types.includes(run.floor.plan.kinds[room]), types.length > 1, glimpse]).toEqual([true, true, undefined]);
		}
	});

	test('the doors of the first room show different foes', () => {
		for (let seed = 0; seed < 12; seed++) {
			const foes = started({seed: `doors ${seed}`})
				.win()
				.choices('door')
				.flatMap(({behind}) => behind.card?.foe ?? []);
			expect([...new Set(foes)]).toEqual(foes);
		}
	});

	test('health and bounties', () => {
		const health = (kind: string, depth: number) => cardOf(kind, depth).parts[0].health;
		expect([1, 2, 3, 4, 5, 6, 7].map(depth => health('hall', depth))).toEqual([80, 160, 310, 455, 635, 1015, 1625]);
		expect([health('champion', 3), health('den', 3)]).toEqual([435, 310]);
		const prizes = ['hall', 'champion', 'den'].map(kind => [
			cardOf(kind).bounty,
			cardOf(kind, 3).bounty,
			cardOf(kind).hasRelic,
		]);
		expect(prizes).toEqual([
			[8, 12, false],
			[12, 16, true],
			[18, 24, true],
		]);
	});

	test("the first foe under a floor's new rule is weak", () => {
		const {card} = started({}, flat).until(({depth}) => depth === 2).fight;
		expect([card.parts[0].health, card.newRules]).toEqual([130, card.parts[0].rules]);
	});

	test('floor 1 at rank 0 has a weak guardian, and foes that are slow after their first act', () => {
		const later = (rank: number, depth: number) =>
			arena({rank, run: {depth}, parts: [dummy(['bite', 2])], rules: {numbers: ruleset.numbers}}).fight.intent.after;
		expect([later(0, 1), later(1, 1), later(0, 2)]).toEqual([5, 2, 2].map(moves => `Bites ${moves} moves later`));
		expect([0, 1].map(rank => cardOf('den', 1, {rank}).parts[0].health)).toEqual([65, 80]);
	});

	test('a room that is over says nothing when it is entered again', () => {
		const player = started({}, flat).until(({room}) => room === 'den');
		expect([player.sight.isGuardianDown, player.win().sight.isGuardianDown]).toEqual([false, true]);
		expect(player.play({type: 'go', room: player.run.floor.plan.entrance}).messages).toEqual([]);
	});

	test('the first door is on a shortest way to the den', () => {
		for (let seed = 0; seed < 12; seed++) {
			const ways = started({seed: `ways ${seed}`})
				.win()
				.choices('door')
				.map(({behind}) => behind.fightsToDen);
			expect(ways[0]).toBe(Math.min(...ways));
		}
	});

	test('the torch lights three fights and the den, and is renewed at the stairs', () => {
		const player = started({floorSize: 6}, flat);
		const lit = [player.fight.card.isLit];
		while (lit.length < 4) {
			if (player.run.fight) player.win();
			const door = player
				.choices('door')
				.find(({move, behind}) => behind.kind !== 'den' && !player.run.floor.visited.includes(move.room));
			if (player.play(door.move).run.fight) lit.push(player.fight.card.isLit);
		}
		expect([lit, player.fight.card.bounty, player.fight.card.hasRelic]).toEqual([[true, true, true, false], 0, false]);
		expect(player.until(({room}) => room === 'den').fight.card.isLit).toBe(true);
		expect(player.until(({depth}) => depth === 2).sight.torch).toEqual({left: 2, full: 3});
	});

	test('five guardians that take no heart leave the crown, and the floors go on', () => {
		const player = started({daily: '2027-01-01'}, flat).until(({depth, room}) => depth === 5 && room === 'den');
		expect(player.sight).toMatchObject({shards: 4, hasAmulet: false, isCrownInReach: true});
		const bitten = new Player(structuredClone(player.run), flat);
		bitten.run.fight.bitten = 1;
		expect(bitten.sight.isCrownInReach).toBe(false);
		expect(bitten.win().sight).toMatchObject({shards: 4, hasAmulet: true, hasCrown: false});
		expect(delveSummaryOf(player.run, flat).seed).toBeUndefined();
		const summary = delveSummaryOf(player.until(({depth}) => depth === 12).play('abandon').run, flat);
		expect(summary).toMatchObject({epitaph: 'Retired on floor 12, with the crown.', shards: 5, score: 12});
		expect(summary.share).toMatch(/^Minedelve daily delve 2027-01-01: Nobody, rank 0: the crown, floor 12 \[\*{5}]/);
	});

	test('at rank 0 each floor brings one rule, and no set of rules comes twice running', () => {
		const mild = foe => ({...foe, parts: foe.parts.map(() => dummy())});
		const rules = {...flat, guardians: ruleset.guardians.map(mild)};
		for (let seed = 0; seed < 12; seed++) {
			const player = started({seed: `rules ${seed}`}, rules);
			const known = new Set(['plain']);
			while (player.run.depth <= 5) {
				const {floor, fight, lands} = player.run;
				known.add(lands.at(-1).rule);
				const sets = fight?.card.parts.map(part => part.rules) ?? [];
				expect(sets.flat().filter(rule => !known.has(rule))).toEqual([]);
				expect(sets.filter((set, index) => String(set) === String(sets[index - 1]))).toEqual([]);
				if (fight) player.win();
				// The board of these tests is plain whatever the card says.
				player.run.floor.lastRules = sets.at(-1) ?? floor.lastRules;
				const next = player.choices('door').flatMap(({behind}) => behind.card?.parts[0].rules.join() ?? []);
				expect(next).not.toContain(player.run.floor.lastRules.join());
				player.advance();
			}
			expect(known.size).toBe(6);
		}
	});

	test("every biome's rules are rules, and every rule is in a biome", () => {
		const rules = new Set(ruleset.biomes.flatMap(biome => biome.rules));
		for (const rule of rules) rulesOf([rule]);
		expect(rules.size).toBe(24);
	});
});

describe('trade', () => {
	test('a choice of three has one that grows or multiplies; passing mends a heart; a full hand names a slot', () => {
		const player = started().win(false);
		const [offer] = player.choices('relic');
		expect(player.choices('relic')).toHaveLength(3);
		expect(player.choices('relic').filter(({id}) => !ruleset.starters.includes(id))).toEqual([]);
		expect(['proof', 'order', 'growth']).toContain(ruleset.relics.find(({id}) => id === offer.id).family);
		expect(player.attempt(player.choices('door')[0].move)).toBe('A relic is on offer: take one, or pass.');
		expect(new Player({...player.run, hearts: 1}).play('pass').run.hearts).toBe(2);
		player.run.relics = ['quill', 'lamp', 'salt', 'chalk', 'ransom'].map(id => ({id, count: 0}));
		expect(player.attempt(offer.move)).toBe('Your slots are full: name the relic to give up.');
		expect(player.attempt({...offer.move, slot: 5})).toBe('Your relics are numbered from 1 to 5.');
		expect(player.play({...offer.move, slot: 1}).run.relics.map(({id}) => id)).toEqual([
			'quill',
			offer.id,
			'salt',
			'chalk',
			'ransom',
		]);
	});

	test('with every slot full, the last of a choice is a tome, which needs no slot', () => {
		const player = started().win(false);
		player.run.relics = ['quill', 'lamp', 'salt', 'chalk', 'ransom'].map(id => ({id, count: 0}));
		const offers = player.choices('relic');
		expect(offers.map(({ware, needsSlot}) => ware ?? needsSlot)).toEqual([true, true, 'tome']);
		expect(player.play(offers[2].move).run).toMatchObject({picks: 0, tomes: [{id: offers[2].id, count: 1}]});
		expect(player.run.relics).toHaveLength(5);
	});

	test('prices', () => {
		const prices = (kind: string, depth: number) =>
			inRoom(kind, {depth, relics: [{id: 'onyx', count: 0}]}).sight.choices.flatMap(({gold}) => gold ?? []);
		expect([prices('shop', 1), prices('shop', 3)]).toEqual([
			[24, 24, 24, 12, 20, 20, 6],
			[36, 36, 36, 18, 20, 20, 10],
		]);
		expect([prices('shrine', 1), prices('shrine', 3)]).toEqual([
			[18, 0, 0],
			[28, 0, 0],
		]);
	});

	test('a shop sells each relic once, and hearts while any is lacking, for what it says', () => {
		const player = inRoom('shop');
		const [relic, , , heart] = player.choices('ware');
		expect(player.play(relic.move, heart.move).run).toMatchObject({
			gold: 64,
			hearts: 3,
			relics: [{id: relic.id}],
		});
		expect(player.play({type: 'sell', slot: 0}).run).toMatchObject({gold: 70, relics: []});
		expect(player.play(heart.move, heart.move).run).toMatchObject({gold: 46, hearts: 5});
		expect([relic, heart].map(({move}) => player.attempt(move))).toEqual([
			`${relic.name} is sold out.`,
			'Your hearts are full.',
		]);
	});

	test('a tome takes no slot, can be bought again, and makes the next one dearer', () => {
		const player = inRoom('shop');
		const [one, other] = player.choices('ware').filter(({ware}) => ware === 'tome');
		expect(player.play(one.move, other.move, one.move).run).toMatchObject({gold: 10, relics: []});
		expect(Object.fromEntries(player.sight.tomes.map(({id, count}) => [id, count]))).toEqual({
			[one.id]: 2,
			[other.id]: 1,
		});
		expect(player.attempt(other.move)).toBe(`${other.name} costs 50 gold, and you have 10.`);
	});

	test('tomes add to their own length of proof, before any relic multiplies', () => {
		const tomes = ['twos', 'threes', 'fours', 'fives'].map((id, index) => ({id, count: index === 1 ? 2 : 1}));
		expect(arena({relics: ['spectacles'], run: {tomes}}).fight.worth).toEqual([14, 64, 40, 57, 72]);
	});

	test('a ware may take the last coin', () => {
		const player = inRoom('shop', {gold: 24});
		expect(player.play(player.choices('ware')[0].move).run.gold).toBe(0);
	});

	test('a ware that is too dear still says what it does', () => {
		const player = inRoom('shop', {gold: 9});
		const {text, obstacle, move} = player.choices('ware')[3];
		expect([text, obstacle, player.attempt(move)]).toEqual([
			'Mends one heart.',
			'Heart costs 12 gold, and you have 9.',
			obstacle,
		]);
		expect(inRoom('shop', {hearts: 5}).attempt(move)).toBe('Your hearts are full.');
	});

	test('a shrine grants a rest or a pact, and not both', () => {
		const [rest, pact] = inRoom('shrine').choices('ware');
		expect(inRoom('shrine').play(rest.move).run).toMatchObject({hearts: 4, gold: 82});
		expect(inRoom('shrine', {hearts: 4}).choices('ware')[0].text).toBe('Mends 1 heart.');
		const player = inRoom('shrine').play(pact.move);
		expect([player.run.pacts, player.attempt(rest.move)]).toEqual([[pact.id], 'A shrine grants one thing only.']);
	});
});

describe('pacts and ranks', () => {
	const damages = (options, ...blows) => blows.map(blow => blowIn(arena(options), blow).damage);
	const biter = options => arena({...options, parts: [dummy(['bite', 2], ['bite', 3, 1, 'line'])]});
	const waits = options => [biter(options).fight.intent.movesLeft, biter(options).fight.intent.after];

	const parry = {wait: 1, parry: {kind: 'column', index: 2}, acts: 1, last: 'A1'};

	/** What each is tried by, and what that gives. */
	const pacts = {
		mist: [
			each => [cardOf('hall', 1, each).parts[0].rules, ...damages(each, {length: 3}, {length: 4})],
			[['cross', 'fog'], 20, 45],
		],
		babel: [
			each => [cardOf('hall', 3, each).parts[0].rules.length, cardOf('hall', 1, each).bounty, started(each).run.gold],
			[2, 16, 50],
		],
		toil: [each => damages(each, {}, {length: 3}), [5, 30]],
		thorns: [
			each => [biter(each).fight.intent.text, blowIn(biter(each), parry).damage],
			['Bites for 2 in 2 moves', 25],
		],
		ordeal: [
			each => [cardOf('hall', 1, each).kind, cardOf('hall', 1, each).hasRelic, started(each).fight.card.kind],
			['champion', true, 'hall'],
		],
		dusk: [each => [arena(each).fight.leaps, arena(each).blows('D3', 'F3')], [[2], [10, 26]]],
		famine: [each => [arena({...each, health: 80}).play('F3', 'D1').fight.health, started(each).run.picks], [58, 2]],
		pride: [
			each => [started(each).sight.slots, started(each).run.picks, ...damages(each, {past: [3]}, {past: [2]})],
			[6, 1, 5, 10],
		],
		thrift: [each => [...damages(each, {safe: 2}, {}), cardOf('hall', 3, each).parts[0].health], [5, 10, 200]],
		stillness: [
			each => [...waits(each), arena(each).sight.powers[0].obstacle],
			[2, 'Bites 4 moves later, unless parried', 'Your pact forbids every ability.'],
		],
		iron: [each => [...damages(each, {cell: 'C1'}, {}), started(each).run.hearts], [5, 10, 8]],
		debt: [each => [...waits(each), started(each).run.gold], [1, 'Bites 3 moves later, unless parried', 120]],
	};

	test.each(ruleset.pacts)('the pact of $name', ({id}) => {
		expect(pacts[id][0]({pacts: [id]})).toEqual(pacts[id][1]);
	});

	/** What each is tried by, and what that gives at the rank before and at its own. */
	const ranks = [
		[each => started(each).fight.card.order, 'first', 'usual'],
		[each => damages(each, {last: 'B2'}, {last: 'A1'}), [10, 10], [5, 10]],
		[each => blowIn(biter(each), parry).damage, 10, 5],
		[each => cardOf('den', 3, each).parts[0].health, 310, 465],
		[each => damages(each, {past: [2]}, {past: [3]}), [10, 10], [8, 10]],
		[each => [2, 3].map(depth => cardOf('hall', depth, each).parts[0].rules.length), [1, 1], [1, 2]],
		[each => damages(each, {length: 3}, {length: 3, last: 'A1'}), [20, 20], [10, 20]],
		[each => started(each).run.hearts, 5, 4],
		[each => started(each).sight.slots, 5, 4],
		[waits, [2, 'Bites 3 moves later, unless parried'], [1, 'Bites 3 moves later, unless parried']],
	];

	test.each(ruleset.ranks)('$name', ({id}) => {
		const [tried, ...expected] = ranks[Number(id) - 1];
		expect([tried({rank: Number(id) - 1}), tried({rank: Number(id)})]).toEqual(expected);
	});
});

describe('a stored run', () => {
	const stored = () =>
		JSON.parse(
			JSON.stringify(
				arena({foe: 'ghoul', hero: 'monk', pacts: ['toil'], relics: ['onyx', ['whetstone', 3]]}).play('D3').run,
			),
		);

	test('loses a relic or a pact that is gone, and keeps its hero', () => {
		const rules = {...plainRules, revision: 7, relics: ruleset.relics.filter(({id}) => id !== 'onyx'), pacts: []};
		const run = v.parse(delveSchema(rules), stored());
		expect(run).toMatchObject({
			hero: 'monk',
			revision: ruleset.revision,
			pacts: [],
			relics: [{id: 'whetstone', count: 3}],
		});
		expect(new Player(run, rules).play('C4').run.revision).toBe(7);
	});

	test.each([
		run => Object.assign(run.floor, {at: 99}),
		run => Object.assign(run.floor, {visited: []}),
		run => Object.assign(run.floor.plan, {doors: 'f'.repeat(16)}),
		run => Object.assign(run.fight, {facing: 1}),
		run => Object.assign(run.fight.heads[0], {health: 1001}),
		run => Object.assign(run.fight.heads[0].pending, {safe: [1]}),
		run => Object.assign(run.fight.heads[0], {play: {}}),
		run => Object.assign(run, {lands: []}),
	])('is refused where its parts do not fit (%#)', damage => {
		const run = stored();
		damage(run);
		expect(v.safeParse(delveSchema(), run).success).toBe(false);
	});
});
