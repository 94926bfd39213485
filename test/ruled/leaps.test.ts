import {expect, test} from 'vitest';
import {randomFrom, sample} from '../../source/board/random.js';
import {allCombinations} from '../../source/board/rules/combine.js';
import {sightOf} from '../../source/board/rules/sight.js';
import {dealBoard} from '../../source/solver/ruled/leaps/deal.js';
import {gradeLeap, leapsIn} from '../../source/solver/ruled/leaps/leaps.js';
import {isProvable, withoutClues} from '../../source/solver/ruled/leaps/provable.js';
import {ripple} from '../../source/solver/ruled/leaps/ripple.js';
import {knowledgeOf} from '../../source/solver/ruled/reading.js';
import {Layouts, liveFacts} from '../../source/solver/ruled/search/layouts.js';
import {clueIn, isLawful, showsRightly} from '../oracle/meanings.js';
import {printed} from '../oracle/printed.js';

/** "o" is open, "." safe and "*" a trap. A cipher's letters are its true numbers. */
function roomOf(rows: string[], rules = ['plain']) {
	const picture = [...rows.join('')];
	const floor = {width: rows[0].length, height: rows.length, rules, tiles: picture.join('').replaceAll('o', '.')};
	const shown = picture.map((tile, cell) =>
		tile === '*' ? null : clueIn(floor, cell).truth(at => picture[at] === '*'),
	);
	const open = picture.flatMap((tile, cell) => (tile === 'o' ? [cell] : []));
	return {...floor, shown, fog: [], lights: open, open};
}

const cluesOf = ({facts}) => facts.map(({cell}) => cell);

test('a ripple comes in waves, each of which follows from those before', () => {
	const room = roomOf(['o..*.']);
	const {waves, sight} = ripple(room, sightOf(room));
	expect(waves.map(({safe, traps}) => [safe, traps])).toEqual([
		[[1], []],
		[[2], []],
		[[], [3]],
		[[4], []],
	]);
	expect(sight).toMatchObject({tiles: 'ooo*o', shown: [0, 0, 1, null, 1]});
	expect(leapsIn(sight)).toEqual([]);
});

test('a 1-1 is a leap of two clues, and any other dig is a trap or a guess', () => {
	const room = roomOf(['oo..*', '*....', '..*..']);
	const {sight} = ripple(room, sightOf(room));
	const leaps = leapsIn(sight);
	expect(leaps).toMatchObject([{length: 2, cells: [2, 7], safe: [2, 7], traps: []}]);
	expect(cluesOf(leaps[0])).toEqual([0, 1]);
	expect([2, 5, 6].map(cell => gradeLeap(room, sight, cell).kind)).toEqual(['leap', 'trap', 'guess']);
	expect(ripple(room, sight, leaps[0]).waves[0].safe).toEqual([2, 7]);
});

test('a fogged clue proves nothing, and stays fogged', () => {
	const room = roomOf(['oo..', '*...', '...*']);
	const sight = sightOf(room);
	const fogged = withoutClues(sight, [1]);
	expect([isProvable(room, sight), isProvable(room, fogged)]).toEqual([true, false]);
	expect(leapsIn(fogged)).toEqual([]);
	expect(ripple(room, fogged, {safe: [2]}).sight.shown[1]).toBeNull();
});

test('of a secret, a ripple keeps only what is settled', () => {
	// The first clue has no hidden tile, so its letter is 0. The last is 1 or 2, which no digit on the board could show.
	const room = roomOf(['oo...', 'oo..*', '...*o'], ['cipher']);
	const {waves} = ripple(room, sightOf(room));
	expect(waves[0].secrets).toEqual([{unknown: 0, values: [0]}]);
	expect(waves.flatMap(({secrets}) => secrets).filter(({values}) => values.length !== 1)).toEqual([]);
});

const usual = {
	densityFactor: 1,
	leaps: 5,
	firstOffers: 3,
	offers: 2,
	easiest: 4,
	depth: 4,
	steps: 60_000,
	mostSteps: 600_000,
};
const square = (side: number) => ({width: side, height: side});

/** The offers in each position, and the sight at the end. */
function play(room, choose = leaps => leaps[0]) {
	const positions = [];
	let {sight} = ripple(room, sightOf(room));
	for (let leaps = leapsIn(sight); leaps.length > 0; leaps = leapsIn(sight)) {
		positions.push(leaps);
		sight = ripple(room, sight, choose(leaps)).sight;
	}
	return {positions, sight};
}

test('a board is lawful, true and fair by any way, even with no steps to spend', () => {
	const combinations = allCombinations();
	const sets = [...combinations.filter(ids => ids.length === 1), ...sample(randomFrom('fair'), combinations, 12)];
	for (const [seed, rules] of sets.entries()) {
		const order = {...usual, rules, size: square(5 + (seed % 2)), steps: 0, mostSteps: (seed % 3) * 20_000};
		const room = dealBoard(order, randomFrom(seed));
		expect(dealBoard(order, randomFrom(seed))).toEqual(room);
		expect([rules, isLawful(room, cell => room.tiles[cell] === '*'), showsRightly(printed(room))]).toEqual([
			rules,
			true,
			true,
		]);
		expect(play(room, leaps => leaps.at(-1)).sight.tiles.replaceAll('o', '.')).toBe(room.tiles);
	}
});

test('boards offer a choice and last, and the gentle ones always have a proof of two', () => {
	const plays = ['plain', 'liar', 'heavy', 'wraps', 'fog'].flatMap(id =>
		[6, 7].map(side => play(dealBoard({...usual, easiest: 2, rules: [id], size: square(side)}, randomFrom(id, side)))),
	);
	const positions = plays.flatMap(({positions}) => positions);
	const share = (items, holds) => items.filter(holds).length / items.length;
	expect(share(plays, ({positions}) => positions[0].length >= 3)).toBeGreaterThanOrEqual(0.9);
	expect(share(plays, ({positions}) => positions.length >= 5)).toBeGreaterThanOrEqual(0.9);
	expect(share(positions, leaps => leaps.length >= 2)).toBeGreaterThanOrEqual(0.85);
	expect(share(positions, leaps => leaps[0].length === 2)).toBeGreaterThanOrEqual(0.95);
});

test('a cipher opens with a choice, though two of its clues seldom prove a tile', () => {
	const firsts = Array.from({length: 10}, (_, seed) => {
		const room = dealBoard({...usual, rules: ['cipher'], size: square(6)}, randomFrom('letters', seed));
		return leapsIn(ripple(room, sightOf(room)).sight);
	});
	expect(firsts.filter(leaps => leaps.length >= 3).length).toBeGreaterThanOrEqual(9);
});

test('a first board is cleared by 1-1 and 1-2 alone, and has both', () => {
	const order = {
		...usual,
		rules: ['plain'],
		size: square(5),
		leaps: 3,
		firstOffers: 1,
		offers: 1,
		easiest: 2,
		depth: 2,
		patterns: [
			[1, 1],
			[1, 2],
		],
		mostSteps: 3_000_000,
	};
	for (let seed = 0; seed < 10; seed++) {
		const room = dealBoard(order, randomFrom('first', seed));
		const {positions} = play(room);
		const met = positions.map(([leap]) =>
			cluesOf(leap)
				.map(cell => room.shown[cell])
				.sort()
				.join('-'),
		);
		expect(new Set(met)).toEqual(new Set(['1-1', '1-2']));
		expect(met.length).toBeGreaterThanOrEqual(3);
	}
});

test('a length is the shortest even where the whole law takes a long search', () => {
	const picture = [...'4.........5...6....4.....211....20001...10000.....00.......0..1.'];
	const sight = {
		...{width: 8, height: 8, rules: ['cross', 'mimic', 'serpent'], trapCount: 22, secrets: []},
		tiles: picture.join('').replace(/\d/g, 'o'),
		shown: picture.map(tile => (tile === '.' ? null : Number(tile))),
		rowTotals: Array(8).fill(null),
		columnTotals: Array(8).fill(null),
	};
	const {length, facts} = leapsIn(sight).find(({cells}) => cells.includes(21));
	expect(length).toBe(4);

	// A search that knows only those facts agrees that they are enough.
	const knowledge = knowledgeOf(sight);
	const names = facts.map(fact => JSON.stringify(fact));
	const named = liveFacts(knowledge).filter(fact => names.includes(JSON.stringify(knowledge.frame.describe(fact))));
	expect([named.length, new Layouts(knowledge, named).allows(21, 1)]).toEqual([4, false]);
});
