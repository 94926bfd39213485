import {expect, test} from 'vitest';
import {parseCell} from '../../source/board/coordinates.js';
import {allRules} from '../../source/board/rules/list.js';
import {amountOf} from '../../source/board/rules/words.js';
import {fullProof, leadFor, shortProof} from '../../source/room/explain/explain.js';
import {sightIn} from '../../source/room/play.js';
import {gradeDig, proveTrap} from '../../source/solver/ruled/prove.js';
import {checkWords} from './check-words.js';
import {roomOf} from './pictures.js';

function reasonFor(play, name) {
	const [sight, cell] = [sightIn(play), parseCell(play.room, name)];
	return {sight, proof: proveTrap(sight, cell) ?? gradeDig(sight, cell)};
}

const told = (play, name) => fullProof(reasonFor(play, name)).map(({depth, text}) => '  '.repeat(depth) + text);

test('numbers are said as alternatives', () => {
	expect([[2], [1, 2], [0, 2], [0, 2, 5, 6, 7]].map(numbers => amountOf(numbers))).toEqual([
		'2',
		'1 or 2',
		'0 or 2',
		'0, 2 or 5 to 7',
	]);
});

test("a chain is told step by step, in the rule's language", () => {
	const liars = roomOf('liar', ['0*32', '114*', '2*10'], 'A1 A2 B2 A3');
	expect(leadFor(reasonFor(liars, 'B1'))).toBe('Look at the liar at A1.');
	expect(shortProof(reasonFor(liars, 'B1'))).toBe('The liar at A1 shows 0, so it is 1. So B1 is a trap.');
	expect(told(liars, 'C2')).toMatchInlineSnapshot(`
		[
		  "The liar at A1 shows 0, so it is 1. It needs 1 trap and has only B1 left, so that is a trap.",
		  "The liar at A3 shows 2, so it is 1 or 3. With 1 tile hidden, it can only be 1, so B3 is a trap.",
		  "The liar at B2 shows 1, so it is 0 or 2. It has 2 traps, at B1 and B3. That makes it 2 and no more, so C2 is safe.",
		]
	`);
});

test('a leap is told by the tiles that two facts share', () => {
	const hall = roomOf('plain', ['11211', '1*2*1', '22322', '*11*1'], 'A1 B1 C1 D1 E1');
	expect(told(hall, 'C2')).toMatchInlineSnapshot(`
		[
		  "A1 shows 1, so A2 and B2 hold exactly 1 trap.",
		  "B1 shows 1. It needs 1 trap, and those tiles supply it, so C2 is safe.",
		]
	`);
});

test('two clues that agree are not both the mimic', () => {
	expect(told(roomOf('mimic', ['1*10', '1110', '0011', '101*'], 'A1 C1 D1 A2 B2 C2 D2'), 'B1')).toMatchInlineSnapshot(`
		[
		  "Suppose that B1 is safe.",
		  "  A1 shows 1. With no tile hidden, it counts 0, so A1 is the mimic.",
		  "  But C1 truly shows 1 (only one clue is false), and it would count 0.",
		  "So B1 is a trap.",
		]
	`);
});

test('letters are compared without the key', () => {
	expect(told(roomOf('cipher', ['ffcc', '*fff', 'ffb*', 'ccb*'], 'A1 B1'), 'C2')).toMatchInlineSnapshot(`
		[
		  "A1 and B1 show the same letter, so they count the same. Leaving out the tiles that they share, B1 has only C1 and C2, while A1 has no trap. So C1 and C2 are safe.",
		]
	`);
});

test('every hint of a room is told truly, and to its end', () => {
	expect(
		allRules.flatMap(({id}) => checkWords([id], {grade: 3, size: {width: 5, height: 5}, steps: 5000}, 'words').faults),
	).toEqual([]);
});
