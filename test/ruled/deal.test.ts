import {createHash} from 'node:crypto';
import {expect, test} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {mergeFindings, noFindings, sightOf} from '../../source/board/rules/sight.js';
import {gradeRoom, seededRoom} from '../../source/room/graded.js';
import {playRoom} from '../../source/room/moves.js';
import {enterRoom, sightIn} from '../../source/room/play.js';
import {dealRoom} from '../../source/solver/ruled/deal/deal.js';
import {easiestDig, findingsOf} from '../../source/solver/ruled/prove.js';
import {InputError} from '../../source/text/input-error.js';
import {isLawful, showsRightly} from '../oracle/meanings.js';
import {orderOf} from './orders.js';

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

/** The most tiles that one Tidy opens in the game itself, for a player who follows the hints between Tidies. */
function largestTidyIn(room): number {
	const opened = play => [...sightIn(play).tiles].filter(tile => tile === 'o').length;
	let [play, largest] = [enterRoom(room), 0];
	while (play.status === 'playing') {
		const tidied = playRoom(play, {type: 'tidy'}).play;
		largest = Math.max(largest, opened(tidied) - opened(play));
		play =
			tidied.status === 'playing'
				? playRoom(tidied, {type: 'dig', cell: easiestDig(sightIn(tidied)).cell}).play
				: tidied;
	}
	return largest;
}

// Seeds are shared, and name the room of the day. A change to any of these needs a line in the changelog.
test.each([
	['plain', 2, '24ae642b797e'],
	['knight+heavy', 3, '12c561d5351d'],
	['liar+pairs', 3, 'd7a80b60ba0a'],
	['cross+balance+no-three', 1, '4f65b5add07f'],
	['wraps', 5, '820fc6414151'],
	['groups+apart', 2, 'eed82056a2dd'],
	['longest', 5, '5507fb0e8413'],
	['hex+fog', 4, '52b2eefd63e5'],
	['mimic', 3, '71700ab7d85c'],
	['cipher+totals', 2, '2f808ffee23f'],
])('%s at grade %i keeps its room, which is graded so and has thought to the end', (rules, grade, print) => {
	const {room, meetsOrder, effort, leaps} = seededRoom(rules.split('+'), grade, 'catalogue');
	const {tiles, shown, fog, open} = room;
	const hash = createHash('sha256').update(JSON.stringify([tiles, shown, fog, open]));
	expect(hash.digest('hex').slice(0, 12)).toBe(print);
	expect(meetsOrder).toBe(true);
	expect(gradeRoom(room)).toMatchObject({isFair: true, grade, effort, leaps});
	expect(hardDigsIn(room).includes('deep')).toBe(grade >= 3);
	expect(largestTidyIn(room) / room.tiles.replace(/[*#]/g, '').length).toBeLessThanOrEqual(grade === 1 ? 0.7 : 0.4);
});

test.each(['crowded', 'serpent', 'pairs+fog', 'sight'])('an order for %s keeps its size and rock', rules => {
	const order = orderOf({rules: rules.split('+'), grade: 1, size: {width: 7, height: 5}, rock: [0, 6, 10]});
	const {room} = dealRoom(order, randomFrom('order'));
	expect([room.width, room.height, ...[0, 6, 10].map(cell => room.tiles[cell])]).toEqual([7, 5, '#', '#', '#']);
	expect(isLawful(room, cell => room.tiles[cell] === '*') && showsRightly(room)).toBe(true);
	expect(hardDigsIn(room).length).toBeGreaterThan(0);
});

test('a weak law beside totals is still needed, and so are they', () => {
	const rules = ['knight', 'no-three', 'totals'];
	const {room} = seededRoom(rules, 4, 'need');
	const without = id => ({...room, rules: rules.filter(other => other !== id)});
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
		const order = orderOf({rules: ['liar'], grade: 1, effort: {least: 40, most: 50}, steps});
		const {room, meetsOrder} = dealRoom(order, randomFrom('poor'));
		expect(meetsOrder).toBe(false);
		expect(hardDigsIn(room).length).toBeLessThan(40);
	}
});

test('a senseless order is refused in a sentence', () => {
	const deal = order => () => dealRoom(orderOf({rules: ['plain'], grade: 2, ...order}), randomFrom('bad'));
	expect(deal({grade: 6})).toThrow('The grade must be a whole number from 1 to 5, not 6.');
	expect(deal({size: {width: 10, height: 5}})).toThrow("A room's side must be a whole number from 1 to 9, not 10.");
	expect(deal({size: {width: 2, height: 1}, rock: [0, 1]})).toThrow(InputError);
});
