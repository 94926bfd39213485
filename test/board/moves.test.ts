import {describe, expect, test} from 'vitest';
import {beforeBlast, flagAt, withProvenFlags} from '../../source/board/board.js';
import {applyMove} from '../../source/board/moves.js';
import {at, boardFrom, pictureOf} from '../support/pictures.js';

const classic = {questionMarks: true};
const lair = {questionMarks: false, lair: {levels: 3, strength: 1}};

/** Plays "dig A1, flag B2", and gives the result of the last move. */
function play(board, script: string, rules = classic) {
	return script.split(', ').reduce(
		(result, step) => {
			const [type, name] = step.split(' ');
			return applyMove(result.board, {type, cell: at(board, name)}, rules);
		},
		{board},
	);
}

const seen = (picture, script, rules?) => pictureOf(play(boardFrom(picture), script, rules).board);

describe('a move', () => {
	test.each([
		['dig on a number opens it alone', '*.. ...', 'dig B1', '.1. ...'],
		['dig on a 0 opens its area and the numbers round it', '*... ....', 'dig D1', '.100 .100'],
		['dig on a mine blows it', '*. ..', 'dig A1', 'x. ..'],
		['dig goes through a question mark', '*?', 'dig B1', '.1'],
		['flag steps to a question mark', '*.', 'flag A1, flag A1', '?.'],
		['flag steps round to nothing', '*.', 'flag A1, flag A1, flag A1', '..'],
		['chord opens all round a satisfied number, and floods on', 'Fo.. .?..', 'chord B1', 'F100 1100'],
		['chord beside a wrong flag blows the mine and opens nothing', '*o. f..', 'chord B1', 'x1. F..'],
		['flag-around flags what a number needs', '*o* ooo', 'flag-around B1', 'F2F 121'],
	])('%s', (_, picture, script, after) => {
		expect(seen(picture, script)).toBe(after);
	});

	test('flag skips the question mark when that is off, and still clears an old one', () => {
		expect(seen('*?', 'flag A1, flag A1, flag B1', {questionMarks: false})).toBe('..');
	});

	test('mark sets a mark outright', () => {
		expect(applyMove(boardFrom('*.'), {type: 'mark', cell: 0, mark: '?'}, classic).board.cover).toBe('?.');
	});

	test('that is fatal names its mines, and can be looked at from just before', () => {
		const board = boardFrom('*o* ff.');
		const result = play(board, 'chord B1');
		expect([result.struck, result.opened, beforeBlast(result.board)]).toEqual([[0, 2], [], board]);
	});
});

describe('a refusal leaves the board alone and says why', () => {
	test.each([
		['F.', 'dig A1', 'A1 is flagged: remove the flag to dig it.'],
		['*o', 'dig B1', 'B1 is already open.'],
		['*o', 'flag B1', 'B1 is already open, and needs no flag.'],
		['*#', 'dig B1', 'B1 is solid rock.'],
		['*.', 'chord B1', 'B1 shows no number to work from.'],
		['*o.', 'chord B1', 'B1 needs 1 flag, and has 0.'],
		['Fof ...', 'chord B1', 'B1 needs 1 flag, and has 2.'],
		['*o? ...', 'chord B1', 'B1 needs 1 flag, and has 0.'],
		['Fo', 'chord B1', 'B1 is open, with nothing left around it.'],
		['Fo.', 'flag-around B1', 'B1 has all its flags: a chord opens the rest.'],
		['*o.', 'flag-around B1', 'B1 does not settle all its hidden neighbours.'],
	])('%s: %s', (picture, script, refusal) => {
		const board = boardFrom(picture);
		expect(play(board, script)).toEqual({board, opened: [], struck: [], refusal});
	});

	test.each([-1, 2, 0.5, Number.NaN])('cell %d', cell => {
		expect(applyMove(boardFrom('*.'), {type: 'dig', cell}, classic).refusal).toBe('That cell is off the board.');
	});

	test('a proven flag', () => {
		const board = withProvenFlags(boardFrom('*.'), [0]);
		expect(play(board, 'flag A1').refusal).toMatch('proven flag');
		expect(play(board, 'dig A1').refusal).toMatch('proven trap');
	});
});

describe('in a lair', () => {
	const noteAfter = (picture, script) => flagAt(play(boardFrom(picture), script, lair).board, 0);

	test('a flag steps through the levels', () => {
		expect([1, 2, 3, 4].map(times => noteAfter('2.', Array(times).fill('flag A1').join(', ')))).toEqual([1, 2, 3, 0]);
	});

	test('only a note of a fair fight can be dug', () => {
		expect(play(boardFrom('1.'), 'flag A1, dig A1', lair).struck).toEqual([0]);
		expect(play(boardFrom('2.'), 'flag A1, flag A1, dig A1', lair).refusal).toMatch('is flagged');
	});

	test('flag-around notes the level of the one hidden neighbour', () => {
		expect(noteAfter('3o', 'flag-around B1')).toBe(3);
	});

	test.each(['chord B1', 'flag C1, flag C1, chord B1'])('%s opens all round a clue that cannot hurt', script => {
		const {board, struck, refusal} = play(boardFrom('1o.3'), script, lair);
		expect([board.cover, struck, refusal]).toEqual(['ooo.', [], undefined]);
	});

	test('a chord adds up the notes', () => {
		expect(play(boardFrom('2o.'), 'flag A1, chord B1', lair).refusal).toBe('B1 shows 2, but its notes add up to 1.');
		expect(seen('2o.', 'flag A1, flag A1, chord B1', lair)).toBe('F20');
	});
});
