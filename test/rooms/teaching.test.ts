import {describe, expect, test} from 'vitest';
import {allRules} from '../../source/board/rules/list.js';
import {exampleOf} from '../../source/room/teaching.js';
import {clueIn, isLawful} from '../oracle/meanings.js';
import {printed} from '../oracle/printed.js';

describe.each(allRules.map(rule => [rule.id, rule]))('%s', (id, rule) => {
	test('has plain words, and a line of 40 columns', () => {
		const texts = [rule.line, rule.text, rule.example.text];
		for (const text of texts) expect(text).toMatch(/^[A-Z][ -~]+\.$/);
		expect(texts.join(' ')).not.toMatch(/Leap|Deep leap|Lucky guess/);
		expect(rule.line.length).toBeLessThanOrEqual(40);
	});

	test('has an example that keeps the rule', () => {
		const sight = printed(exampleOf(rule).sight);
		const isTrap = cell => sight.tiles[cell] === '*';
		expect(isLawful(sight, isTrap)).toBe(true);
		const clues = sight.shown.flatMap((shown, cell) =>
			shown === null ? [] : [[shown, clueIn(sight, cell).truth(isTrap)]],
		);
		const errors = clues.map(([shown, truth]) => Math.abs(shown - truth)).filter(error => error > 0);
		if (id === 'liar') expect(errors).toEqual(clues.map(() => 1));
		else if (id === 'mixed') expect(errors).toEqual(sight.voices.filter(voice => voice === 'liar').map(() => 1));
		else if (id === 'mimic') expect(errors).toHaveLength(1);
		else if (id === 'cipher') expect(new Set(clues.map(String))).toEqual(new Set(['5,1', '1,2']));
		else expect(errors).toEqual([]);
	});
});
