import {expect, it} from 'vitest';
import {delveMapOf, delveSightOf, relics} from '../../source/modes/delve/rules/index.js';
import {gold, roomCard} from '../../source/modes/delve/rules/model/state.js';
import {numbers} from '../../source/modes/delve/rules/numbers.js';
import {playRun} from '../../source/run/runs.js';
import {act} from './player.js';
import {
	ask,
	clearing,
	dig,
	doubt,
	entering,
	hearing,
	hiddenTiles,
	inTheDark,
	pay,
	runIn,
	strike,
	tidying,
	use,
	withGold,
	withTorch,
} from './scenes.js';

const sight = delveSightOf;
const board = run => sight(run).room.boards[0];
const totals = run => [...board(run).rowTotals, ...board(run).columnTotals].filter(total => total !== null).length;
const seenRooms = run => delveMapOf(run).cells.filter(({glimpse}) => glimpse).length;
const survives = run => Number(strike(run).run.status === 'alive');
const streakAfter = event => run => sight(hearing(run, dig(0), dig(1), event)).streak;
const descending = {type: 'descending', way: 0};
const cost = ware => run => -ask(run, 'cost', {ware, isShop: ware !== 'shard'}, 100);
const fightFor = level => run => playRun(run, {type: 'dig', cell: hiddenTiles(run, level)[0]}).run;
const middle = run => run.room.board.field.width + 1;
const corner = run => run.room.board.cover.length - 1;

/** For each relic: a room, a measure that it raises there, and perhaps a like measure that it leaves alone. */
const effects = {
	abacus: ['hall', run => totals(entering(run))],
	'plumb-line': ['hall', run => totals(hearing(run, dig(0))), run => totals(hearing(run, dig(0, 'plain')))],
	chalk: ['hall', run => totals(hearing(run, tidying))],
	candles: ['hall', run => -doubt(entering(run))],
	spectacles: ['sphinx', run => board(hearing(run, dig(board(run).sight.tiles.indexOf('o')))).sight.secrets.length],
	'dowsing-rod': [
		'hall',
		run => -doubt(hearing(run, ...Array(numbers.relics.rodStreak).fill(dig(0)))),
		run => doubt(hearing(run, dig(0))),
	],
	bestiary: ['lair', run => -hiddenTiles(entering(run), '3').length, run => hiddenTiles(entering(run), '12').length],
	'skeleton-key': ['vault', run => -sight(entering(run)).room.freeRunes.length],
	salt: ['hall', survives, run => survives(strike(run).run)],
	ransom: ['hall', survives, run => survives(strike(run).run)],
	'amber-heart': ['hall', survives, run => survives({...run, hearts: numbers.relics.amberHearts})],
	'chain-mail': ['lair', run => fightFor('3')(run).hearts],
	anchor: ['hall', streakAfter(tidying), run => streakAfter(tidying)(hearing(run, tidying, dig(0, 'plain')))],
	thread: ['hall', run => sight(entering(run)).multiplier, run => sight(entering(entering(run))).multiplier],
	ember: ['hall', run => pay(inTheDark(run), dig(0, 'deep')), run => pay(run, dig(0, 'deep'))],
	whetstone: ['hall', run => pay(run, dig(0)), run => pay(run, dig(middle(run)))],
	onyx: ['hall', run => pay(run, dig(1)), run => pay(run, dig(0))],
	ladder: ['hall', run => pay(run, ...Array(12).fill(dig(0))), run => pay(run, dig(0))],
	flint: ['hall', run => pay(run, dig(0)), run => pay(run, dig(0), tidying, dig(1))],
	stilts: ['hall', run => pay(run, dig(0), dig(corner(run))), run => pay(run, dig(0), dig(1))],
	trowel: ['hall', run => pay(run, dig(0), dig(1)), run => pay(run, dig(0), dig(corner(run)))],
	sounder: ['hall', run => pay(run, dig(0, 'deep')), run => pay(run, dig(0))],
	prism: [
		'hall',
		run => pay({...run, room: roomCard.set(run.room, {...roomCard.of(run.room), grade: 3})}, dig(0)),
		run => pay(run, dig(0)),
	],
	'war-horn': ['jester', run => pay(run, dig(0)), run => pay(runIn('hall', run.held), dig(0))],
	snare: ['hall', run => pay(run, dig(0, 'leap', {settled: {safe: [], traps: [1]}})), run => pay(run, dig(0))],
	'last-match': ['hall', run => pay(withTorch(run, 0), dig(0)), run => pay(run, dig(0))],
	lodestone: [
		'hall',
		run => hearing({...run, charges: 0}, dig(0, 'deep')).charges,
		run => hearing({...run, charges: 0}, dig(0)).charges,
	],
	strongbox: ['hall', run => pay(withGold(run, 40), descending), run => pay(run, descending)],
	'trophy-belt': ['lair', run => gold.of(fightFor('1')(run))],
	laurel: ['hall', run => gold.of(clearing(run)), run => gold.of(clearing(hearing(run, ...Array(5).fill(tidying))))],
	broom: ['hall', run => pay(run, {...tidying, opened: Array(12).fill(0)})],
	'silver-tongue': [
		'shop',
		cost('relic'),
		run => cost('relic')(playRun(entering(withGold(run, 99)), act('buy', 0)).run),
	],
	leech: ['hall', run => pay(run, descending), run => pay({...run, hearts: 2}, descending)],
	alembic: ['jester', run => gold.of(clearing(run))],
	'oil-press': ['jester', run => gold.of(clearing(run)), run => gold.of(clearing(withTorch(run, 0)))],
	'loaded-die': ['shop', run => sight(hearing(run, {type: 'offered'})).offers.length, cost('relic')],
	magnet: ['hall', cost('shard'), cost('relic')],
	dynamo: ['hall', run => sight(use(run, 0, hiddenTiles(run, '*')[0]).run).multiplier],
	chalice: [
		'hall',
		run => hearing(run, ...Array(numbers.relics.chaliceStreak).fill(dig(0))).hearts,
		run => hearing(run, dig(0)).hearts,
	],
	'blood-lamp': [
		'chest',
		run => pay(entering(inTheDark(run)), dig(0)),
		run => pay(entering(inTheDark({...run, hearts: 2})), dig(0)),
	],
	compass: ['hall', run => -delveMapOf(entering(run)).stairsPlaces.length],
	lamp: ['hall', run => sight(run).torch.full],
	atlas: ['hall', run => seenRooms(entering(run))],
	spyglass: ['hall', run => seenRooms(entering(run))],
	tinderbox: ['lair', run => -ask(run, 'burn', {}, 1), run => ask(runIn('hall', run.held), 'burn', {}, 1)],
	'pilgrim-staff': ['shrine', run => sight(entering(run)).torch.left],
	quill: [
		'hall',
		run => gold.of(entering(run)),
		run => pay(run, {type: 'entered', room: run.room.at, isFirstVisit: false}),
	],
};

it('there are at least 40 relics, in five families', () => {
	expect(relics.length).toBeGreaterThanOrEqual(40);
	expect(new Set(relics.map(({family}) => family)).size).toBe(5);
	expect(Object.keys(effects).sort()).toEqual(relics.map(({id}) => id).sort());
});

it.each(Object.keys(effects))('%s does what it says, and no more', id => {
	const [kind, raised, spared] = effects[id];
	expect(raised(runIn(kind, [id]))).toBeGreaterThan(raised(runIn(kind)));
	if (spared) expect(spared(runIn(kind, [id]))).toBe(spared(runIn(kind)));
});
