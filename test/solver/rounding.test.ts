import {expect, test} from 'vitest';
import {percentage} from '../../source/solver/sums/explain/wording.js';
import {oddsOf} from '../../source/solver/sums/odds/odds.js';
import {doubtPercent, roundedChance} from '../../source/solver/sums/odds/rounding.js';
import {positionFromNumbers} from '../../source/solver/sums/position.js';

test('equal odds are shown alike', () => {
	const numbers = Array.from('HHHH12HHH12HHH1H', letter => (letter === 'H' ? undefined : Number(letter)));
	const {chances} = oddsOf(positionFromNumbers({width: 4, height: 4}, 4, numbers));
	const equal = chances.filter(chance => Math.abs(chance - 3 / 8) < 1e-12);
	expect(new Set(equal.map(doubtPercent))).toEqual(new Set([38]));
	expect(percentage({chance: 0.375 - 1e-16, isExact: true})).toBe('38%');
	expect(roundedChance(0.25 - 1e-16, 10)).toBe(3);
});
