import * as v from 'valibot';
import {expect, test} from 'vitest';
import {pick, randomFrom, sample} from '../../source/board/random.js';
import {settled} from '../../source/modes/delve/rules/board.js';
import {
	blowsOf,
	boardsAhead,
	boardsFor,
	dealKey,
	delveMapOf,
	delveSchema,
	delveSightOf,
	delveSummaryOf,
	firstBoards,
	messagesOf,
	playDelve,
	ruleset,
	startDelve,
} from '../../source/modes/delve/rules/index.js';
import {sightIn} from '../../source/room/play.js';
import {leapsIn, rivalsOf} from '../../source/solver/ruled/leaps/leaps.js';
import {leastCases, repeats} from '../support/repeats.js';

/** The many runs of CI's second pass are short ones. */
const [runs, movesInRun] = [repeats(40), leastCases > 0 ? 40 : repeats(500)];
const boards = new Map();
let asked = [];

/** Weak foes and many hearts, so that sloppy play gets deep; and a dealer in a hurry. */
const rules = {
	...ruleset,
	numbers: {...ruleset.numbers, health: [50, 60], deeper: 1.1, terms: {...ruleset.numbers.terms, hearts: 40}},
	deal(key) {
		const name = JSON.stringify(key);
		asked.push(name);
		if (!boards.has(name)) boards.set(name, dealKey({...key, order: {...key.order, steps: 15_000, mostSteps: 30_000}}));
		return boards.get(name);
	},
};
const schema = delveSchema(rules);
const named = keys => keys.map(key => JSON.stringify(key));

function sloppyMove(sight, random) {
	const {fight, choices, powers} = sight;
	const roll = random.below(100);
	const cell = random.below(fight?.board.tiles.length ?? 9);
	if (roll < 8) return {type: 'use', id: pick(random, powers).id, cell};
	if (choices.length > 0 && (roll < 80 || !fight)) {
		const doors = choices
			.filter(({behind}) => behind && behind.name !== 'Shop')
			.sort((a, b) => a.behind.fightsToDen - b.behind.fightsToDen);
		const stairs = choices.find(({type, obstacle}) => type === 'stairs' && !obstacle);
		const {move, needsSlot} = (roll < 45 && (stairs ?? doors[0])) || pick(random, choices);
		return needsSlot ? {...move, slot: random.below(6)} : move;
	}
	if (roll < 14) return {type: pick(random, ['dig', 'dig', 'flag', 'pencil', 'chord', 'suspect']), cell};
	if (roll < 22) return {type: 'hint'};
	if (roll < 24) return {type: 'by-hand', isOn: random.below(3) === 0};
	if (roll < 28) return {type: 'face', head: random.below(3)};
	if (fight.leaps.length === 0) return {type: 'tidy'};
	return {type: 'dig', cell: pick(random, pick(random, leapsIn(fight.stance.board)).cells)};
}

function checkBoards(run, {fight, pacts}) {
	for (const [index, head] of (run.status === 'alive' && fight ? run.fight.heads : []).entries()) {
		const play = settled(head);
		const seen = fight.heads[index];
		if (play.status === 'won') continue;
		const leaps = leapsIn(sightIn(play));
		expect(leaps.length, 'a living foe has a provable blow').toBeGreaterThan(0);
		expect(leaps.flatMap(({safe}) => safe).filter(cell => play.room.tiles[cell] !== '.')).toEqual([]);
		const lengths = leaps.map(({length}) => length).slice(0, pacts.some(({id}) => id === 'dusk') ? 1 : undefined);
		expect(seen.leaps).toEqual(seen.hasPlainMoves ? [] : lengths);
		expect(seen.board.tiles.filter(({state}) => state === 'trap' || state === 'struck')).toEqual([]);
		expect(JSON.stringify(seen)).not.toContain(play.room.tiles);
	}
}

function checkBlow(before, sight, move, {events}) {
	const blow = events.find(({type}) => type === 'blow');
	const {fight} = sight;
	if (move.type !== 'dig' || !fight || fight.hasPlainMoves) return;
	const leap = leapsIn(fight.stance.board).find(({cells}) => cells.includes(move.cell));
	const proofs = leap ? [{...leap, cells: [move.cell]}, ...rivalsOf(fight.stance.board, leap, move.cell)] : [];
	const [foreseen] = blowsOf(fight.stance, proofs, rules);
	expect(blow?.clues, 'an offer is what a blow pays').toBe(foreseen?.leap.length);
	if (!blow) return;
	const isHalved = before.fight.heads[fight.facing].hinted.includes(move.cell);
	expect(blow.damage).toBe(isHalved ? Math.ceil(foreseen.damage / 2) : foreseen.damage);
	expect(blow.health).toEqual([fight.health, Math.max(0, fight.health - blow.damage)]);
	expect(blow.steps).toEqual(
		expect.arrayContaining(fight.prospects[move.cell].causes.map(cause => expect.objectContaining(cause))),
	);
}

test.each(Array.from({length: runs}, (_, index) => index))('sloppy run %i keeps every promise', index => {
	const random = randomFrom('sloppy', index);
	const options = {
		seed: `sloppy ${index}`,
		hero: ruleset.heroes[index % 5].id,
		rank: index % 2 ? random.below(11) : 0,
		pacts: sample(random, ruleset.pacts, random.below(3)).map(({id}) => id),
		floorSize: 2 + random.below(4),
	};
	asked = [];
	let run = startDelve(options, rules);
	expect(asked).toEqual(named(firstBoards(options, rules)));
	run = {...run, relics: sample(random, ruleset.relics, 3).map(({id}) => ({id, count: 0}))};
	const fought = new Set();
	let [litFights, made] = [1, 0];

	for (let count = 0; count < movesInRun && run.status === 'alive'; count++) {
		const sight = delveSightOf(run, rules);
		const move = sloppyMove(sight, random);
		const json = JSON.stringify(run);
		const [needed, ahead] = [named(boardsFor(run, move, rules)), named(boardsAhead(run, rules))];
		checkBoards(run, sight);
		asked = [];
		const turn = playDelve(run, move, rules);
		const dealt = [...asked];
		expect(JSON.stringify(run), 'a move leaves the old run alone').toBe(json);
		const resumed = playDelve(v.parse(schema, JSON.parse(json)), move, rules);
		expect(JSON.parse(JSON.stringify(resumed)), 'a resumed run goes on identically').toEqual(
			JSON.parse(JSON.stringify(turn)),
		);
		expect(messagesOf(turn, undefined, rules).join(' ')).not.toMatch(/undefined|NaN|[@#]/);
		const choice = sight.choices.find(each => each.move === move);
		if (choice) expect(turn.refusal).toBe(choice.obstacle);
		if (turn.refusal !== undefined) {
			expect(turn.run).toBe(run);
			continue;
		}

		made++;
		expect(dealt).toEqual(needed);
		expect(ahead).toEqual(expect.arrayContaining(dealt));
		checkBlow(run, sight, move, turn);
		const after = turn.run;
		const event = (type: string) => turn.events.find(each => each.type === type);
		if (choice?.behind) expect(after.fight?.card, 'a door tells the truth').toEqual(choice.behind.card);
		if (choice?.type === 'ware')
			expect(run.gold - after.gold + ({debt: 120, babel: 50}[choice.id] ?? 0)).toBe(choice.gold);

		// Nothing can be farmed: a room fights once, the light runs out, and all gain has one of these sources.
		const card = event('entered')?.card;
		if (event('descended')) litFights = 0;
		if (card) expect(fought.has(`${after.depth} ${after.floor.at}`)).toBe(false);
		fought.add(`${after.depth} ${after.floor.at}`);
		if (card?.isLit && card.kind !== 'den') expect(++litFights).toBeLessThanOrEqual(4);
		if (after.gold > run.gold) expect(event('felled') ?? event('lost') ?? event('sworn')).toBeDefined();
		// Some blows mend, as the Monk's do.
		if (after.hearts > run.hearts)
			expect(
				event('blow') ?? event('felled') ?? event('paid') ?? event('sworn') ?? (move.type === 'pass' || undefined),
			).toBeDefined();
		if (run.fight?.card.isLit === false && move.type === 'dig') {
			expect([after.relics, after.picks, after.tally.earned]).toEqual([run.relics, run.picks, run.tally.earned]);
		}
		if (card) delveMapOf(after, rules);
		run = after;
	}
	expect(made).toBeGreaterThan(movesInRun / 5);
	expect(delveSummaryOf(run, rules).moves).toBe(run.tally.moves);
});

test('a board follows from its key alone', () => {
	const [key] = firstBoards({seed: 'key', rank: 1});
	expect(dealKey(JSON.parse(JSON.stringify(key)))).toEqual(startDelve({seed: 'key', rank: 1}).fight.heads[0].play.room);
});
