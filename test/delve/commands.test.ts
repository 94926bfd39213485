import {expect, it} from 'vitest';
import {botTurns} from '../../source/modes/delve/bots/bot.js';
import {clever} from '../../source/modes/delve/bots/clever.js';
import {runBotDelve} from '../../source/modes/delve/commands/bot.js';
import {runGenerateDelve} from '../../source/modes/delve/commands/generate.js';
import {startDelve} from '../../source/modes/delve/rules/index.js';
import {printedBy} from '../commands/printed.js';

const generated = options =>
	JSON.parse(printedBy(() => runGenerateDelve({depth: 1, count: 1, json: true, floorSize: 2, ...options})));
const played = options => JSON.parse(printedBy(() => runBotDelve({seed: 'bots', count: 1, json: true, ...options})));

it('prints the fight in which a run of the same seed, rank and pacts opens, and the one below the first stairs', () => {
	const options = {seed: 'printed', rank: 2, pacts: ['mist'], floorSize: 2};
	const start = startDelve({...options, hero: 'monk'});
	const below = [...botTurns({...start, hearts: 50}, clever({refusesRelics: true}), 2)].find(
		({run}) => run.depth === 2,
	);
	for (const {depth, lands, fight} of [start, below.run]) {
		const {biome, entrance, rooms} = generated({...options, depth});
		const {rules, rows, foe} = rooms.find(({at}) => `${at}` === `${entrance}`);
		const {room} = fight.heads[0].play;
		expect([biome, rules, rows.join(''), foe.id]).toEqual([lands.at(-1).biome, room.rules, room.tiles, fight.card.foe]);
		expect(rooms.find(({kind}) => kind === 'shop')).not.toHaveProperty('rows');
	}
});

it("prints each of a guardian's boards, the first also as the room's own", () => {
	const {heads, rows, foe, guardian} = generated({seed: 'den', depth: 1_000_000}).rooms.find(
		({kind}) => kind === 'stairs',
	);
	expect([heads.length > 1, heads[0].rows, foe.id]).toEqual([true, rows, guardian]);
	for (const head of heads) {
		expect(head.shown.map(row => row.map(number => number !== null))).toEqual(
			head.rows.map(row => [...row].map(tile => tile === '.')),
		);
	}
});

it.each([
	['careless', 2],
	['careless', 32],
	['clever', 2],
	['clever', 32],
])('the %s bot ends its runs on floors of size %i, with no guess', (style, floorSize) => {
	const {runs, guesses, traps, depths, fights, rooms, deaths} = played({style, floorSize, depth: 2, count: 2});
	expect({runs, guesses, traps, rooms}).toEqual({runs: 2, guesses: 0, traps: 0, rooms: fights - deaths});
	expect(depths.map(depth => depth === 1 || depth === 2)).toEqual([true, true]);
});

it('strikes by a longer proof than it sees only after a hint, and holds no relic if it refuses them', () => {
	let isHinted = false;
	const lengths = new Set();
	for (const {run, events} of botTurns(
		startDelve({seed: 'two', rank: 1}),
		clever({clues: 2, refusesRelics: true}),
		3,
	)) {
		const blow = events.find(({type}) => type === 'blow');
		if (blow && !isHinted) lengths.add(blow.clues);
		isHinted = events.some(({type}) => type === 'lit') || (isHinted && !blow);
		expect(run.relics).toEqual([]);
	}
	expect([...lengths]).toEqual([2]);
});
