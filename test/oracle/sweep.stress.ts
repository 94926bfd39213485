// The checks of the quick tests, on many more rooms and larger ones. `npm run stress -- sweep` runs them.
import {expect, test} from 'vitest';
import {randomFrom, sample} from '../../source/board/random.js';
import {allCombinations} from '../../source/board/rules/combine.js';
import {checkWords} from '../rooms/check-words.js';
import {checkDeal, checkPosition} from './checks.js';
import {checkLeaps} from './leap-checks.js';

const combinations = allCombinations();
const singles = combinations.filter(ids => ids.length === 1);

/** In each round, every single rule and as many random combinations. */
const rooms = (rounds: number) =>
	Array.from({length: rounds}, (_, round) =>
		[...singles, ...sample(randomFrom('sweep', round), combinations, singles.length)].map(ids => ({ids, round})),
	).flat();

test('positions of 9 to 12 hidden tiles agree with the oracle', () => {
	const trials = rooms(24).map(({ids, round}) => checkPosition(ids, `sweep ${round}`, 9 + (round % 4)));
	const grades = trials.flatMap(({grades}) => grades);
	const counts = [...new Set(grades)].map(grade => `${grades.filter(each => each === grade).length} ${grade}`);
	console.log(`${trials.length} positions; their tiles: ${counts.join(', ')}`);
	expect(trials.flatMap(({faults}) => faults)).toEqual([]);
});

test('the leaps of positions of 10 to 12 hidden tiles agree with the oracle', () => {
	const trials = rooms(12).map(({ids, round}) => checkLeaps(ids, `sweep ${round}`, 10 + (round % 3)));
	const lengths = trials.flatMap(({lengths}) => lengths);
	const counts = [2, 3, 4, 5, 6].map(length => `${lengths.filter(each => each === length).length} of ${length}`);
	console.log(`${trials.length} rooms; the lengths of their leaps: ${counts.join(', ')}`);
	expect(trials.flatMap(({faults}) => faults)).toEqual([]);
});

test('dealt rooms of 4x4 satisfy the oracle', () => {
	const deals = rooms(8).map(({ids, round}) => checkDeal(ids, `sweep ${round}`, {width: 4, height: 4}, 200_000));
	console.log(`${deals.length} rooms, ${deals.filter(({meetsOrder}) => meetsOrder).length} of them as ordered`);
	expect(deals.flatMap(({faults}) => faults)).toEqual([]);
});

test('every combination agrees with the oracle in one position, and is dealt and told truly', () => {
	const faults = combinations.flatMap((ids, index) => [
		...checkPosition(ids, 'each', 8).faults,
		...checkWords(ids, {grade: 1 + (index % 3), steps: 100_000}, 'each').faults,
	]);
	console.log(`${combinations.length} combinations`);
	expect(faults).toEqual([]);
});

test('the hints of whole rooms of every grade are told truly', () => {
	const read = rooms(5).map(({ids, round}) => checkWords(ids, {grade: round + 1}, `sweep ${round}`));
	const proofs = read.flatMap(({proofs}) => proofs);
	const lengths = proofs.map(lines => lines.length).sort((a, b) => a - b);
	const untold = proofs.filter(lines => lines.some(({text}) => text.startsWith('Try each way'))).length;
	const [median, ninetieth] = [0.5, 0.9].map(share => lengths[Math.floor(lengths.length * share)]);
	console.log(
		`${proofs.length} leaps and deep digs: ${median} lines at the median, ${ninetieth} at the 90th percentile`,
	);
	console.log(`${lengths.at(-1)} lines at most; ${untold} leave a step to be tried by the reader`);
	expect(read.flatMap(({faults}) => faults)).toEqual([]);
});
