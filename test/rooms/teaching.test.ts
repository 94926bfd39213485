import {describe, expect, test} from 'vitest';
import {allRules} from '../../source/board/rules/list.js';
import {playRoom} from '../../source/room/moves.js';
import {sightIn} from '../../source/room/play.js';
import {exampleOf, lessonOf} from '../../source/room/teaching.js';
import {findingsOf, gradeDig, proveTrap} from '../../source/solver/ruled/prove.js';
import {clueIn, isLawful, showsRightly} from '../oracle/meanings.js';
import {printed} from '../oracle/printed.js';

describe.each(allRules.map(rule => [rule.id, rule]))('%s', (id, rule) => {
	test('has plain words, and a line of 40 columns', () => {
		const texts = [rule.line, rule.text, rule.example.text, ...rule.lesson.steps.map(({text}) => text)];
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

	test('has a lesson of three provable moves, in a true room', () => {
		let {play, steps} = lessonOf(rule);
		expect(showsRightly(printed(play.room))).toBe(true);
		expect(isLawful(play.room, cell => play.room.tiles[cell] === '*')).toBe(true);
		for (const {cell, move, text} of steps) {
			expect(text).toContain(rule.lesson.steps.find(step => step.text === text).cell);
			const sight = sightIn(play);
			if (move.type === 'dig') expect(gradeDig(sight, cell).grade).toMatch(/plain|leap/);
			else if (move.type === 'flag') expect(proveTrap(sight, cell)?.grade).toMatch(/plain|leap/);
			else {
				const secret =
					move.type === 'note' ? {unknown: move.letter, values: [move.number]} : {unknown: cell, values: [1]};
				expect(findingsOf(sight, 'leap').secrets).toContainEqual(secret);
			}
			const turn = playRoom(play, move);
			expect(turn.refusal).toBeUndefined();
			play = turn.play;
		}
		expect(play.status).toBe('playing');
	});
});
