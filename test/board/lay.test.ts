import fc from 'fast-check';
import {expect, test} from 'vitest';
import {minesOf, neighboursOf} from '../../source/board/field.js';
import {layMines} from '../../source/board/lay.js';
import {pick, randomFrom, sample} from '../../source/board/random.js';

const side = fc.integer({min: 2, max: 9});

test('exactly the mines asked for are laid; the first cell opens an area if there is room, and is always safe', () => {
	const property = fc.property(side, side, fc.nat(), fc.nat(), (width, height, count, place) => {
		const area = width * height;
		const [mines, start] = [1 + (count % (area - 1)), place % area];
		const field = layMines({width, height, mines}, start, randomFrom(count));
		const around = neighboursOf(field, start);
		expect([minesOf(field).length, field.tiles[start]]).toEqual([mines, '.']);
		expect(around.every(cell => field.tiles[cell] === '.')).toBe(mines < area - around.length);
	});
	fc.assert(property, {seed: 2, numRuns: 500});
});

test.each([
	['opening', [0, 1, 5, 6]],
	['safe', [0]],
])('with a first %s, mines fall evenly on all other cells, edges too', (first, spared) => {
	const boards = 3000;
	const counts = Array(25).fill(0);
	for (let seed = 0; seed < boards; seed++) {
		for (const mine of minesOf(layMines({width: 5, height: 5, mines: 7}, 0, randomFrom(seed), first))) counts[mine]++;
	}
	for (const [cell, count] of counts.entries()) {
		if (spared.includes(cell)) expect(count).toBe(0);
		else expect(Math.abs(count / boards - 7 / (25 - spared.length))).toBeLessThan(0.035);
	}
});

test('the same parts give the same stream, and parts do not run together', () => {
	const streamOf = (...parts) => sample(randomFrom(...parts), [...'abcdefghijklmnop']).join('');
	expect(streamOf('a', 1)).toBe(streamOf('a', 1));
	expect(new Set([streamOf('a', 1), streamOf('a', 2), streamOf('a1'), streamOf('a', '1')]).size).toBe(4);
});

test('pick reaches every item, and a sample repeats none', () => {
	const random = randomFrom('items');
	expect(new Set(Array.from({length: 50}, () => pick(random, [1, 2, 3]))).size).toBe(3);
	expect(sample(random, [1, 2, 3], 9).sort()).toEqual([1, 2, 3]);
});
