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
	[
		'hex+heavy',
		/since hexagons cannot be chequered; it goes with liar, groups, longest, runs, mimic, cipher or fog\.$/,
	],
	['hex+joined', /^The rule hex cannot go with joined, since a law speaks of square tiles;/],
	['totals+hex', /^The rule hex cannot go with totals, since /],
	['runs+cross', /^The rule runs cannot go with cross, since .*; it goes with hex, apart, /],
	['mixed+wraps', /^The rule mixed cannot go with wraps, since /],
	['even+totals', /^The rule even cannot go with totals, since every total would be the same;/],
])('%s is refused with what is possible', (text, sentence) => {
	expect(() => parseRules(text)).toThrow(InputError);
	expect(() => parseRules(text)).toThrow(sentence);
});

test('every other combination is allowed', () => {
	// Eight choices of law, or none, take any extras, and even takes no totals.
	const lawsAndExtras = 8 * 4 + 2;
	const [unreached, knightOrCross, wraps, hex] = [11 * lawsAndExtras, 2 * 6 * lawsAndExtras, 6 * 4, 7 * 2];
	expect(allCombinations()).toHaveLength(unreached + knightOrCross + wraps + hex);
});
