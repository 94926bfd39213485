import {expect, test} from 'vitest';
import {cellName, parseCell} from '../../source/board/coordinates.js';
import {flood} from '../../source/solver/ruled/flood.js';
import {impliedByClue} from '../../source/solver/ruled/implied.js';
import {easiestDig, findingsOf, gradeDig, proveTrap} from '../../source/solver/ruled/prove.js';

/** A digit is an open clue, "o" an open tile in fog, "." a hidden tile, "*" a certain trap and "#" rock. */
function sightFrom(rules: string, trapCount: number, ...rows: string[]) {
	const tiles = rows.join('');
	return {
		width: rows[0].length,
		height: rows.length,
		rules: rules.split('+'),
		tiles: tiles.replace(/\d/g, 'o'),
		shown: [...tiles].map(tile => (/\d/.test(tile) ? Number(tile) : null)),
		trapCount,
		rowTotals: rows.map(() => null),
		columnTotals: [...rows[0]].map(() => null),
		secrets: [],
	};
}

const names = (sight, cells) => cells.map(cell => cellName(sight, cell)).sort();
const dig = (sight, name: string) => gradeDig(sight, parseCell(sight, name));

test('a leap names its two clues, and settles all that they show', () => {
	const sight = sightFrom('plain', 3, '11o#..', '...#..');
	const proof = dig(sight, 'C2');
	expect(proof.grade).toBe('leap');
	expect(proof.facts.map(fact => cellName(sight, fact.cell)).sort()).toEqual(['A1', 'B1']);
	expect(names(sight, proof.settled.safe)).toEqual(['C2']);
	expect(findingsOf(sight, 'plain').safe).toEqual([]);
	expect(easiestDig(sight).cell).toBe(proof.cell);
});

test('a guess comes with a layout that has a trap there', () => {
	const sight = sightFrom('plain', 3, '11o#..', '...#..');
	const {grade, layout} = dig(sight, 'A2');
	expect(grade).toBe('guess');
	expect(names(sight, layout).join()).toMatch(/^A2,[EF].,[EF].$/);
	expect(proveTrap(sight, parseCell(sight, 'A2'))).toBeUndefined();
});

test('the count of traps is one fact of two, and a third fact makes the dig deep', () => {
	expect(dig(sightFrom('plain', 1, '.1.#..'), 'F1').grade).toBe('leap');
	const proof = dig(sightFrom('plain', 2, '.1.#.1.#.'), 'I1');
	expect([proof.grade, proof.facts.length]).toEqual(['deep', 3]);
});

test('one clue proves nothing while it may be the mimic, but two that agree do', () => {
	expect(dig(sightFrom('mimic', 1, '0.o#..'), 'B1').grade).toBe('guess');
	expect(dig(sightFrom('mimic', 1, '0.0#..'), 'B1').grade).toBe('leap');
});

test('a letter that is known in one place is known in all', () => {
	const sight = sightFrom('cipher', 2, '7*#7.#..');
	expect(proveTrap(sight, parseCell(sight, 'E1')).settled.secrets).toContainEqual({unknown: 7, values: [1]});
});

test('the serpent is in one piece', () => {
	const sight = sightFrom('serpent', 3, '*.o..', '..o..');
	expect(names(sight, findingsOf(sight, 'deep').safe)).toEqual(['D1', 'D2', 'E1', 'E2']);
	expect(dig(sight, 'E1').facts.map(({kind}) => kind)).toContain('law');
});

test('a count that the blocks alone use up is settled without trying each layout', () => {
	const sight = sightFrom('crowded', 9, ...new Array(7).fill('.......'));
	expect(dig(sight, 'A7').grade).toBe('deep');
	expect(dig(sight, 'B2').grade).toBe('guess');
});

test('a chord under the liar needs the higher of its two numbers in flags', () => {
	const sight = sightFrom('liar', 2, '...', '.1.');
	expect(impliedByClue(sight, 4, {traps: [0]}).safe).toEqual([]);
	expect(impliedByClue(sight, 4, {traps: [0, 1]}).safe).toEqual([2, 3, 5]);
	expect(impliedByClue(sight, 4, {traps: [0, 1, 2]})).toBeUndefined();
});

test('a heavy 1 opens its dark neighbours by itself', () => {
	const shown = [null, 1, 0, 1, 1, 0, 0, 0, 0];
	const room = {width: 3, height: 3, rules: ['heavy'], tiles: '*........', shown, fog: [1, 3, 5, 7], lights: []};
	expect(flood(room, [4])).toEqual([4, 1, 3, 5, 7]);
});
