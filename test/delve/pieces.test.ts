import {describe, expect, it} from 'vitest';
import {secretsOf} from '../../source/board/rules/room.js';
import {codex} from '../../source/modes/delve/codex.js';
import {biomes, delveSightOf, guardians, heroes, pacts, ranks} from '../../source/modes/delve/rules/index.js';
import {gold, puzzles, seat} from '../../source/modes/delve/rules/model/state.js';
import {numbers} from '../../source/modes/delve/rules/numbers.js';
import {cardAt} from '../../source/modes/delve/rules/sight/glimpse.js';
import {playRun} from '../../source/run/runs.js';
import {act, tidy} from './player.js';
import {ask, clearing, dig, hearing, hiddenTiles, pay, runIn, strike, tidying, use, win, withGold} from './scenes.js';

const sight = delveSightOf;
const card = run => cardAt(run, run.room.at);
const rules = run => card(run).rules.filter(id => id !== 'plain').length;
const grade = run => card(run).grade;
const asking =
	(query, about = {}) =>
	run =>
		ask(run, query, about, 100);
const [shopPrice, shardPrice] = [true, false].map(isShop => asking('cost', {ware: isShop ? 'relic' : 'shard', isShop}));
const refuses = move => run => Number(playRun(run, move).refusal !== undefined);
const less = measure => run => -measure(run);
const paid =
	(...events) =>
	run =>
		pay(run, ...events);
const income = asking('gold', {source: 'rooms'});
const swearing = id => run => hearing(run, {type: 'sworn', id});
const inDen = measure => run => measure(runIn('jester', run.held));

/** Measures that each piece raises in a hall: what it gives, and what it costs. */
const effects = {
	rogue: [asking('gold', {source: 'chests'}), less(asking('toll')), shopPrice],
	squire: [run => Number(strike(run).run.status === 'alive'), less(income)],
	scholar: [paid(dig(0, 'deep')), less(asking('topMultiplier'))],
	witch: [run => gold.of(use(run, 0, hiddenTiles(run, '*')[0]).run), less(asking('torch'))],
	monk: [paid(dig(0)), run => refuses({type: 'flag', cell: hiddenTiles(run, '*')[0]})(run), shardPrice],
	mist: [rules, paid(dig(0))],
	babel: [rules, income],
	toil: [run => Number(sight(run).bans.tidy !== undefined), asking('topMultiplier')],
	thorns: [run => Number(card(run).isDense), paid(dig(0, 'deep'))],
	ordeal: [grade, run => sight(run).multiplier],
	dusk: [less(asking('torch')), income],
	famine: [less(asking('healing', {isGuardian: false})), run => sight(swearing('famine')(run)).offers.length],
	pride: [refuses(act('hint', 0)), run => sight(run).relicSlots],
	thrift: [run => refuses(act('buy', 0))(withGold(runIn('shop', run.held), 99)), less(shardPrice)],
	stillness: [run => ask(run, 'draught', {}, 1), asking('torch')],
	iron: [run => refuses(sight(run).room.doors[0].move)(run), run => gold.of(clearing(run))],
	debt: [less(run => pay(withGold(run, 40), {type: 'descending', way: 0})), run => gold.of(swearing('debt')(run))],
	'rank-1': [less(run => hearing(run, {type: 'started', depth: 1}).hearts)],
	'rank-2': [shopPrice],
	'rank-3': [less(asking('relicsOffered'))],
	'rank-4': [inDen(grade)],
	'rank-5': [inDen(run => -clearing(run).hearts)],
	'rank-6': [run => ask(run, 'draught', {}, 1)],
	'rank-7': [shardPrice],
	'rank-8': [run => rules({...run, depth: numbers.ranks.firstMixedFloor})],
	'rank-9': [less(asking('torch'))],
	'rank-10': [less(run => sight(run).relicSlots)],
};

it.each([...heroes, ...pacts, ...ranks])('$id gives and takes as it says', ({id}) => {
	for (const measure of effects[id]) expect(measure(runIn('hall', [id]))).toBeGreaterThan(measure(runIn('hall')));
});

describe('the ability', () => {
	const as = id => runIn('hall', [id], {abilities: ['probe', heroes.find(hero => hero.id === id).ability.id]});
	const hidden = run => hiddenTiles(run, '.*').length;

	it('of the rogue shows one tile, and that of the squire several, for charges and no gold', () => {
		const [trap] = hiddenTiles(as('rogue'), '*');
		const picked = use(as('rogue'), 1, trap).run;
		expect([hidden(picked), picked.charges, picked.hearts]).toEqual([
			hidden(as('rogue')) - 1,
			3 - numbers.abilities.pick,
			3,
		]);
		expect(use(picked, 1, trap).refusal).toMatch(/known already/);
		expect(hidden(use(as('squire'), 1, trap).run)).toBeLessThan(hidden(picked));
		expect(use({...as('rogue'), charges: 0}, 1, trap).refusal).toMatch(/and you have 0/);
	});

	it('of the scholar shows a total, once', () => {
		const {run} = use(as('scholar'), 1, 1, 'column');
		const {room} = puzzles.of(run.room)[0].play;
		expect(sight(run).room.boards[0].columnTotals[1]).toBe(
			[...room.tiles].filter((tile, cell) => tile === '*' && cell % room.width === 1).length,
		);
		expect(use(run, 1, 1, 'column').refusal).toBeDefined();
	});

	it("of the witch tops the multiplier, and the monk's carries it over one Tidy", () => {
		expect(sight(use(as('witch'), 1).run).multiplier).toBe(numbers.pay.topMultiplier);
		const focused = hearing(use(as('monk'), 1).run, dig(0), tidying);
		expect([focused, hearing(focused, tidying)].map(run => sight(run).streak)).toEqual([1, 0]);
	});
});

describe('the guardian', () => {
	const {
		guardians: worth,
		pay: {leap, topMultiplier},
	} = numbers;
	const bounty = run => gold.of(clearing(run));
	const laws = {
		serpent(run) {
			const coil = hiddenTiles(run, '*').find(cell => cell % run.room.board.field.width > 0);
			expect(pay(use(run, 0, coil).run, dig(coil - 1))).toBe(pay(run, dig(coil - 1)) + worth.serpent);
		},
		sphinx(run) {
			const [[letter, number]] = secretsOf(puzzles.of(run.room)[0].play.room);
			const noted = note => bounty(playRun(run, act('note', letter, note)).run);
			expect([noted(number), noted((number + 1) % 9)]).toEqual([worth.sphinx, 0]);
		},
		mimic(run) {
			const [[liar]] = [...secretsOf(puzzles.of(run.room)[0].play.room)].filter(([, isFalse]) => isFalse);
			const suspecting = playRun(use(run, 0, liar).run, act('suspect', liar)).run;
			expect(gold.of(win(suspecting)) - gold.of(win(use(run, 0, liar).run))).toBe(worth.mimic);
		},
		hydra(run) {
			expect(sight(run).room.boards.map(board => board.rules[0].id)).toEqual(['liar', 'heavy', 'plain']);
			expect(pay(run, dig(0), dig(80))).toBe(worth.hydra * pay(run, dig(0), dig(1)));
			const [cell] = sight(run).room.boards[1].floorCells.filter(tile => sight(run).room.tiles[tile].state === 'open');
			expect(playRun(run, {type: 'dig', cell}).refusal).toMatch(/^[F-I][1-5] is already open/);
		},
		dragon(run) {
			const body = hiddenTiles(run, '4');
			const {width} = run.room.board.field;
			expect(body.map(cell => cell - body[0])).toEqual([0, 1, width, width + 1]);
			const slain = playRun({...run, hearts: 9}, {type: 'dig', cell: body[2]}).run;
			expect([sight(slain).room.isCleared, gold.of(slain)]).toEqual([
				true,
				3 * (worth.dragon + numbers.lair.lootPerLevel),
			]);
		},
		medusa: run =>
			expect([seat.of(run.room) - 1, 0, 1].map(cell => pay(run, dig(cell)))).toEqual([0, worth.medusa * leap, leap]),
		minotaur: run => expect(pay(run, dig(0), dig(5))).toBe(worth.minotaur * pay(run, dig(0), dig(9))),
		horseman(run) {
			expect(run.room.board.field.neighbours).toContainEqual([1, 2]);
			expect(pay(run, dig(hiddenTiles(run, '1')[0]))).toBe(worth.horseman * pay(run, dig(hiddenTiles(run, '.')[0])));
		},
		miser: run =>
			expect(bounty(hearing(run, tidying, dig(0, 'plain')))).toBe(
				worth.miser.hoard - worth.miser.perTidy - worth.miser.perDig,
			),
		queen: run =>
			expect([seat.of(run.room) - 1, 0].map(cell => pay(run, dig(cell)))).toEqual([worth.queen * leap, leap]),
		wraith(run) {
			const row = length => pay(run, ...Array(length).fill(dig(0)));
			expect([row(worth.wraith.leaps), row(20)]).toEqual([0, worth.wraith.factor * topMultiplier * leap]);
		},
		jester: run =>
			expect([pay(run, dig(0)), pay(run, dig(0), dig(1))]).toEqual([topMultiplier * leap, (topMultiplier - 1) * leap]),
	};

	it.each(guardians)('$id keeps its own rule, and falls to logic without a wound', ({id}) => {
		laws[id](runIn(id));
		const won = win(runIn(id));
		expect([won.hearts, playRun(won, tidy).refusal]).toEqual([numbers.run.hearts + 1, 'This room is cleared.']);
	});
});

it('each biome has a guardian of its own, a palette and ASCII glyphs', () => {
	for (const {
		id,
		guardians: [own],
		palette,
		glyphs,
	} of biomes) {
		expect(biomes.filter(other => other.guardians.includes(own)).map(other => other.id)).toEqual([id]);
		expect(Object.values(palette).join('')).toMatch(/^(#[\da-f]{6}){5}$/);
		expect(glyphs.wall + glyphs.floor).toMatch(/^[!-~]{2,}$/);
	}
	expect(new Set(biomes.flatMap(biome => biome.guardians))).toEqual(new Set(guardians.map(({id}) => id)));
});

it('the codex lists every piece, and none takes the words that answer a dig', () => {
	const entries = type => codex.find(section => section.type === type).entries();
	const lists = {hero: heroes, pact: pacts, biome: biomes, guardian: guardians, rank: [0, ...ranks]};
	for (const [type, list] of Object.entries(lists)) expect(entries(type)).toHaveLength(list.length);
	expect(JSON.stringify([...Object.keys(lists), 'relic'].map(entries))).not.toMatch(/Leap|Deep leap|Lucky guess/);
});
