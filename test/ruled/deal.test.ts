import {createHash} from 'node:crypto';
import {expect, test} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {mergeFindings, noFindings, sightOf} from '../../source/board/rules/sight.js';
import {dealRoom, seededRoom} from '../../source/solver/ruled/deal/deal.js';
import {easiestDig, findingsOf} from '../../source/solver/ruled/prove.js';
import {InputError} from '../../source/text/input-error.js';
import {isLawful, showsRightly} from '../oracle/meanings.js';

/** Clears a room by hints, and gives the grade of each dig. */
function digsIn(room): string[] {
	const open = [...room.open];
	const grades = [];
	let known = noFindings;
	while (open.length < room.tiles.replace(/[*#]/g, '').length) {
		const {cell, grade, settled} = easiestDig(sightOf(room, open, known));
		expect(room.tiles[cell]).toBe('.');
		grades.push(grade);
		known = mergeFindings(known, settled);
		open.push(cell);
	}
	return grades;
}

const hardDigsIn = room => digsIn(room).filter(grade => grade !== 'plain');

/** Whether any reasoning at all clears the room. */
function canBeCleared(room): boolean {
	const open = [...room.open];
	for (let safe = open; safe.length > 0; open.push(...safe))
		safe = findingsOf(sightOf(room, open, noFindings), 'deep').safe;
	return open.length === room.tiles.replace(/[*#]/g, '').length;
}

// Seeds are shared and saved. A change to any of these needs a new version of the dealer beside this one.
test.each([
	['plain', 2, '04a14871a2c6', 2, 3],
	['knight+heavy', 3, 'cf518f89e96f', 3, 5],
	['liar+pairs', 3, 'bd74aa12ae13', 3, 5],
	['cross+balance+no-three', 1, 'df89f2ec480b', 1, 2],
	['wraps+fog', 4, '94f752ea24ce', 5, 8],
	['groups+apart', 2, '46cc4311059a', 2, 3],
	['longest+crowded', 1, '9034af230252', 1, 2],
	['sight+serpent', 2, '5f97f8908a07', 2, 3],
	['mimic', 1, '91deb51eb614', 1, 5],
	['cipher+totals', 2, '4983f514aa3a', 2, 7],
	['plain', 5, 'aca24821ec14', 8, 18],
])('%s at grade %i keeps its room, which is as hard as ordered', (rules, grade, print, least, most) => {
	const {room, meetsOrder} = seededRoom(rules.split('+'), grade, 'catalogue');
	const {tiles, shown, fog, open} = room;
	expect(
		createHash('sha256')
			.update(JSON.stringify([tiles, shown, fog, open]))
			.digest('hex')
			.slice(0, 12),
	).toBe(print);
	const hard = hardDigsIn(room);
	expect(meetsOrder).toBe(true);
	expect(hard.length).toBeGreaterThanOrEqual(least);
	expect(hard.length).toBeLessThanOrEqual(most);
	expect(hard.includes('deep')).toBe(grade >= 3);
});

test.each(['crowded', 'serpent', 'pairs+fog', 'sight'])(
	'an order for %s keeps its rock, and its safe, lit and hidden tiles',
	rules => {
		const order = {size: {width: 7, height: 5}, rock: [0, 6, 10], safe: [17, 18], lit: [31], hidden: [17]};
		const {room} = dealRoom({...order, rules: rules.split('+'), grade: 1}, randomFrom('order'));
		expect([0, 6, 10, 17, 18, 31].map(cell => room.tiles[cell]).join('')).toBe('###...');
		expect(room.open).toContain(31);
		expect(room.open).not.toContain(17);
		expect(isLawful(room, cell => room.tiles[cell] === '*') && showsRightly(room)).toBe(true);
		expect(hardDigsIn(room).length).toBeGreaterThan(0);
	},
);

test('a weak law beside totals is still needed, and so are they, at the size of the grade', () => {
	const rules = ['knight', 'no-three', 'totals'];
	const {room} = seededRoom(rules, 4, 'need');
	const without = id => ({...room, rules: rules.filter(other => other !== id)});
	expect([room.width, room.height]).toEqual([8, 8]);
	expect([room, without('no-three'), without('totals')].map(canBeCleared)).toEqual([true, false, false]);
});

test('under the voices that give most away, the first leap comes early on average', () => {
	const openings = ['groups', 'longest', 'balance'].flatMap(rule =>
		['a', 'b', 'c'].map(seed => {
			const grades = digsIn(seededRoom([rule], 2, seed).room);
			return grades.findIndex(grade => grade !== 'plain') / grades.length;
		}),
	);
	expect(Math.min(...openings)).toBeGreaterThanOrEqual(0);
	expect(openings.reduce((sum, share) => sum + share) / openings.length).toBeLessThan(0.25);
});

test('with no steps to spend, or an order that cannot be met, the room is still fair', () => {
	for (const steps of [0, 20_000]) {
		const order = {rules: ['liar'], grade: 1, forced: {least: 40, most: 50}, steps};
		const {room, meetsOrder} = dealRoom(order, randomFrom('poor'));
		expect(meetsOrder).toBe(false);
		expect(hardDigsIn(room).length).toBeLessThan(40);
	}
});

test('a senseless order is refused in a sentence', () => {
	const deal = order => () => dealRoom({rules: ['plain'], grade: 2, ...order}, randomFrom('bad'));
	expect(deal({grade: 6})).toThrow('The grade must be a whole number from 1 to 5, not 6.');
	expect(deal({size: {width: 10, height: 5}})).toThrow("A room's side must be a whole number from 1 to 9, not 10.");
	expect(deal({size: {width: 2, height: 1}, safe: [0, 1]})).toThrow(InputError);
});
