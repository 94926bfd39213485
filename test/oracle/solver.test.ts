import {expect, test} from 'vitest';
import {randomFrom, sample} from '../../source/board/random.js';
import {allCombinations} from '../../source/board/rules/combine.js';
import {checkDeal, checkPosition} from './checks.js';
import {gradesIn} from './oracle.js';

const combinations = allCombinations();
const singles = combinations.filter(ids => ids.length === 1);
const mixed = sample(randomFrom('oracle'), combinations, 12);

test('the oracle tells the four grades apart', () => {
	const graded = (shown, tiles, trapCount) => {
		const seen = {width: 5, height: 4, rules: ['plain'], shown, tiles, trapCount, rowTotals: [], columnTotals: []};
		return Object.fromEntries(gradesIn(seen));
	};
	expect(graded([0], `o.###..${'#'.repeat(12)}.`, 1)).toEqual({1: 'plain', 5: 'plain', 6: 'plain', 19: 'guess'});
	expect(graded([1, 1], `oo###...${'#'.repeat(10)}..`, 2)).toMatchObject({5: 'guess', 7: 'leap'});
	// Two clues that share no tile, and the count.
	expect(graded([1, null, null, null, 1], `o###o..#..${'#'.repeat(9)}.`, 2)[19]).toBe('deep');
});

test('the solver finds the same safe tiles and grades as the oracle, and names enough facts', () => {
	const trials = [...singles, ...mixed].map(ids => checkPosition(ids, 'quick', 8));
	expect(trials.flatMap(({faults}) => faults)).toEqual([]);
	expect(new Set(trials.flatMap(({grades}) => grades))).toEqual(new Set(['plain', 'leap', 'deep', 'guess']));
});

test('dealt rooms are lawful, true and fair, and need their law and totals', () => {
	const deals = [...singles, ...mixed].map(ids => checkDeal(ids, 'quick', {width: 4, height: 3}, 20_000));
	expect(deals.flatMap(({faults}) => faults)).toEqual([]);
	expect(deals.filter(({meetsOrder}) => meetsOrder).length).toBeGreaterThan(deals.length / 2);
});
