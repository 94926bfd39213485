import {expect, test} from 'vitest';
import {randomFrom, sample} from '../../source/board/random.js';
import {allCombinations} from '../../source/board/rules/combine.js';
import {checkLeaps} from './leap-checks.js';

const combinations = allCombinations();
const singles = combinations.filter(ids => ids.length === 1);
const mixed = sample(randomFrom('leaps'), combinations, 20);

test('a layout with no trap is no serpent', () => {
	expect(checkLeaps(['cross', 'cipher', 'serpent', 'fog'], 'sweep 6', 10).faults).toEqual([]);
});

test('every leap is as long as its shortest proof, and names facts that are enough with none to spare', () => {
	const trials = [...singles, ...mixed].flatMap(ids => ['a', 'b', 'c'].map(seed => checkLeaps(ids, seed, 10)));
	expect(trials.flatMap(({faults}) => faults)).toEqual([]);
	expect(new Set(trials.flatMap(({lengths}) => lengths))).toEqual(new Set([2, 3, 4, 5, 6]));
});
