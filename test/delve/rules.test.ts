import {describe, expect, it} from 'vitest';
import {landsOnOffer} from '../../source/modes/delve/rules/biomes.js';
import {
	delveMapOf,
	delveSightOf,
	delveStart,
	delveSummaryOf,
	graveOf,
	startDelve,
} from '../../source/modes/delve/rules/index.js';
import {gold, puzzles, shards} from '../../source/modes/delve/rules/model/state.js';
import {numbers} from '../../source/modes/delve/rules/numbers.js';
import {delveTally, noDelveRecords, withDelve} from '../../source/modes/delve/rules/records.js';
import {dealRoom, layFloor, playRun, roomsOf} from '../../source/run/runs.js';
import {act, playUntil, provenTile, tidy} from './player.js';
import {
	dig,
	entering,
	firstRun,
	hearing,
	hiddenTiles,
	inTheDark,
	pay,
	runIn,
	strike,
	tidying,
	use,
	win,
	withGold,
	withTorch,
} from './scenes.js';

const {leap, deep, topMultiplier} = numbers.pay;
const sight = delveSightOf;
const tidied = run => playRun(run, tidy).run;

describe('leaps', () => {
	it('pay by grade, times a multiplier that has a top', () => {
		const hall = runIn('hall');
		expect(['plain', 'leap', 'deep', 'guess'].map(grade => pay(hall, dig(0, grade)))).toEqual([0, leap, deep, 0]);
		expect(pay(hall, dig(0), dig(1))).toBe(2 * leap);
		expect(pay(hall, ...Array(20).fill(dig(0)))).toBe(topMultiplier * leap);
	});

	it.each([dig(1, 'plain'), dig(1, 'guess'), dig(1, 'leap', {isGiven: true}), tidying])(
		'start again after %#',
		event => {
			expect(pay(runIn('hall'), dig(0), event)).toBe(0);
			expect(pay(runIn('hall'), dig(0), event, dig(2))).toBe(leap);
		},
	);

	it('pay on a real board, but not once a hint has named the tile, nor in the dark', () => {
		const run = tidied(runIn('hall'));
		const hinted = playRun(playRun(run, act('hint', 0)).run, act('hint', 0));
		const {cell} = hinted.events.find(({type}) => type === 'hinted');
		const turn = playRun(run, {type: 'dig', cell});
		expect(turn.messages[0]).toMatch(/^(Leap|Deep leap)! .* \+\d+ gold\.$/);
		expect(gold.of(turn.run)).toBeGreaterThan(0);
		expect(gold.of(playRun(hinted.run, {type: 'dig', cell}).run)).toBe(0);
		expect(gold.of(win(inTheDark(run), true))).toBe(0);
	});

	it('are paid by a chord as they would be one by one', () => {
		const start = tidied(runIn('hall'));
		const traps = hiddenTiles(start, '*');
		const run = traps.reduce((sofar, cell) => playRun(sofar, {type: 'flag', cell}).run, start);
		const chords = sight(run)
			.room.tiles.map((_, cell) => playRun(run, {type: 'chord', cell}))
			.filter(turn => !turn.refusal);
		expect(chords.some(turn => gold.of(turn.run) > 0)).toBe(true);
		for (const turn of chords) {
			const digs = turn.events.filter(({type}) => type === 'graded');
			expect(gold.of(digs.reduce((sofar, {cell}) => playRun(sofar, {type: 'dig', cell}).run, run))).toBe(
				gold.of(turn.run),
			);
		}
	});
});

describe('the start', () => {
	it('lets the first room be dug while the first relic waits', () => {
		expect(sight(firstRun()).offers).toHaveLength(numbers.run.relicsOffered);
		expect(playRun(firstRun(), {type: 'dig', cell: provenTile(sight(firstRun()))}).refusal).toBeUndefined();
	});

	it('refuses what there is not, with the choices', () => {
		expect(() => startDelve({seed: 'a', hero: 'bard'})).toThrow(/no hero "bard"; choose rogue, .* or monk/);
		expect(() => startDelve({seed: 'a', pacts: ['x']})).toThrow(/no pact "x"; choose mist, /);
		expect(() => startDelve({seed: 'a', rank: 11})).toThrow(/from 0 to 10/);
	});

	it('deals the same rooms whatever the hero and relics', () => {
		const run = runIn('vault', ['rogue']);
		expect(dealRoom({...run, held: ['monk', 'abacus', 'lamp']}, run.room.at)).toEqual(run.room);
	});
});

describe('floors', () => {
	it.each([2, 3, 4, 9])('of side %i have one shop and one den', floorSize => {
		for (let index = 0; index < 12; index++) {
			const plan = layFloor({...delveStart({seed: `${index}`, floorSize}), depth: 1 + index});
			expect(roomsOf(plan).filter(room => plan.kinds[room] === 'shop')).toHaveLength(1);
			expect(plan.kinds[plan.entrance]).toBe('hall');
		}
	});

	it('offer no biome or guardian twice on the way to the amulet', () => {
		const lands = [1, 2, 3, 4, 5].flatMap(depth => landsOnOffer('lands', depth));
		expect(new Set(lands.map(({biome}) => biome.id)).size).toBe(9);
		expect(new Set(lands.map(({guardian}) => guardian)).size).toBe(9);
	});

	it('show on a door what is dealt behind it, and charge torch for slipping past', () => {
		const run = runIn('hall');
		const {move, behind} = sight(run).room.doors.find(door => door.behind.type === 'hall');
		const beyond = playRun(run, move).run;
		expect(puzzles.of(beyond.room)[0].play.room.rules).toEqual(behind.rules.map(({id}) => id));
		expect(sight(beyond).torch.left).toBe(3 - 1 - numbers.torch.toll);
		expect(sight(playRun(beyond, {type: 'go', room: run.room.at}).run).torch.left).toBe(sight(beyond).torch.left);
		expect(playRun(withTorch(run, 0), move).refusal).toMatch(/too dark/);
		expect(delveMapOf(run).cells[behind.at].words).toBe(behind.title);
	});

	it("keep a guardian's doors shut, and then give a heart, a relic, a shard and two ways", () => {
		const den = runIn('serpent');
		expect(playRun(den, sight(den).room.doors[0].move).refusal).toMatch(/shut/);
		const won = win(den);
		const {hearts, wares, ways} = sight(won);
		expect([hearts, wares[0].gold, ways.length]).toEqual([den.hearts + 1, numbers.shards[0], 2]);
		expect(playRun(won, ways[1].move).refusal).toMatch(/choice of relics waits/);
		expect(sight(playRun(playRun(won, act('pass')).run, ways[1].move).run).biome).toEqual(ways[1].biome);
	});

	it('make the amulet the crown with the fifth shard', () => {
		const won = win(shards.set(runIn('jester', [], {depth: 5}), 4));
		expect(playRun(withGold(won, 0), act('buy', 0)).refusal).toBe(
			`That costs ${numbers.shards[4]} gold, and you have 0.`,
		);
		const crowned = playRun(withGold(won, 9999), act('buy', 0)).run;
		expect([won, crowned].map(run => delveSummaryOf(run).outcome)).toEqual(['amulet', 'crown']);
		expect(playRun(crowned, act('buy', 0)).refusal).toBeDefined();
		expect(delveSummaryOf(playRun(crowned, {type: 'abandon'}).run).epitaph).toBe('Retired on floor 5, with the crown.');
	});
});

describe('rooms', () => {
	it('sell a Probe for a heart, but not for the last', () => {
		const run = runIn('hall');
		const [trap] = hiddenTiles(run, '*');
		expect(sight(use(run, 0, trap).run)).toMatchObject({hearts: run.hearts - 1});
		expect(sight(use(run, 0, trap).run).room.tiles[trap].state).toBe('certain-trap');
		expect(use({...run, hearts: 1}, 0, trap).refusal).toMatch(/must keep one/);
	});

	it('lock a vault until the right rune is probed, and the first is free', () => {
		const isStuck = run => sight(run).room.isCleared || provenTile(sight(run)) === undefined;
		const stuck = playUntil(runIn('vault'), isStuck);
		expect(sight(stuck).room.isCleared).toBe(false);
		const ends = stuck.room.runes.map(rune => playUntil(use(stuck, 0, rune).run, isStuck));
		expect(ends.map(run => run.hearts)).toEqual([3, 3, 3]);
		expect(ends.some(run => sight(run).offers.length > 0)).toBe(true);
	});

	it('pay less for a chest with each dig, and least if it is reached by a gift', () => {
		const run = runIn('chest');
		const chestOf = now => sight(now).gauges.find(({id}) => id === 'chest').value;
		expect(chestOf(hearing(run, dig(0, 'plain')))).toBe(numbers.chest.gold - numbers.chest.perDig);
		expect(chestOf(hearing(run, dig(0, 'guess')))).toBe(numbers.chest.least);
		const robbed = hiddenTiles(run, '.')
			.map(cell => use(run, 0, cell).run)
			.find(now => sight(now).room.isCleared);
		expect(gold.of(robbed)).toBe(numbers.chest.least);
	});

	it('drop loot for a kill above your strength', () => {
		const run = runIn('lair');
		const turn = playRun(run, {type: 'dig', cell: hiddenTiles(run, '3')[0]});
		expect([turn.run.hearts, gold.of(turn.run)]).toEqual([run.hearts - 2, 2 * numbers.lair.lootPerLevel]);
	});

	it('sell each ware once, and buy relics back for less', () => {
		const shop = entering(withGold(runIn('shop'), 500));
		const bought = playRun(shop, act('buy', 0)).run;
		expect(sight(bought).relics.map(({id}) => id)).toEqual([sight(shop).wares[0].id]);
		expect(playRun(bought, act('buy', 0)).refusal).toBe('That is sold.');
		expect(gold.of(playRun(bought, act('sell', 0)).run)).toBeLessThan(500);
		const full = {...shop, held: ['salt', 'lamp', 'ladder', 'onyx', 'flint']};
		expect(playRun(full, act('buy', 0)).refusal).toMatch(/slots are full/);
		expect(playRun(full, act('buy', 0, 1)).run.held).not.toContain('lamp');
	});

	it('grant one thing at a shrine, and a pact spares the rooms behind', () => {
		const shrine = runIn('shrine');
		const sworn = playRun(shrine, act('buy', 0)).run;
		expect(sight(sworn).pacts.map(({id}) => id)).toEqual([sight(shrine).wares[0].id]);
		expect(sight(sworn).wares).toEqual([]);
	});
});

describe('the end', () => {
	it('proves the death, and shows the seed only then', () => {
		const run = runIn('hall');
		const summary = delveSummaryOf(strike(run).run);
		expect(delveSummaryOf(run).seed).toBeUndefined();
		expect(summary).toMatchObject({seed: run.seed, epitaph: 'Killed by a trap in a hall on floor 1.'});
		expect(summary.deathProof.sentence).toMatch(/provably a trap|was a guess/);
		expect(summary.share).toBe('Minedelve delve: Rogue, rank 0: floor 1 [.....] 0 gold, 0 leaps, 0 in a row');
	});

	it('is recorded by hero and rank, with practice apart', () => {
		const grave = graveOf(strike(runIn('hall', ['witch', 'rank-1'])).run, '2026-01-01');
		const graves = [grave, {...grave, outcome: 'crown', rank: 0}, {...grave, practice: true}];
		const records = graves.reduce(withDelve, noDelveRecords);
		expect(delveTally(records, {hero: 'witch'})).toMatchObject({runs: 2, amulets: 1, crowns: 1});
		expect(delveTally(records, {rank: 1})).toMatchObject({runs: 1, crowns: 0});
		expect([records.practice.runs, records.graveyard.length]).toEqual([1, 2]);
	});
});
