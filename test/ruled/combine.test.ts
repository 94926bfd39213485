import {expect, test} from 'vitest';
import {allCombinations, parseRules} from '../../source/board/rules/combine.js';
import {InputError} from '../../source/text/input-error.js';

test('rules are read in any order and case, and written in one', () => {
	expect(parseRules(' PAIRS + fog+Liar').ids).toEqual(['liar', 'pairs', 'fog']);
	expect(parseRules('plain').ids).toEqual(['plain']);
	expect(parseRules('plain+totals').ids).toEqual(['totals']);
});

test.each([
	['lair', /^There is no rule "lair"; .* are plain, knight, .* and totals\.$/],
	['liar+', /^A rule is missing; /],
	['liar+heavy', /at most one reach, one voice and one law, and liar and heavy are each a voice/],
	['knight+sight', /^The rule sight cannot go with knight, since .*; it goes with apart, .* or totals\.$/],
	['serpent+wraps', /^The rule wraps cannot go with serpent, since .*; it goes with liar, heavy, balance, mimic, /],
])('%s is refused with what is possible', (text, sentence) => {
	expect(() => parseRules(text)).toThrow(InputError);
	expect(() => parseRules(text)).toThrow(sentence);
});

test('every other combination is allowed', () => {
	const [unreached, knightOrCross, wraps, extras] = [9 * 6, 2 * 6 * 6, 6, 4];
	expect(allCombinations()).toHaveLength((unreached + knightOrCross + wraps) * extras);
});
