import {expect, test} from 'vitest';
import {gradeRoom} from '../../source/room/graded.js';
import {gradeOfEffort} from '../../source/room/grades.js';
import {effortOf} from '../../source/solver/ruled/deal/tricks.js';
import {roomOf} from '../rooms/pictures.js';

/** Grades a room whose second row is open. */
function gradeOf(rules: string, rows: string[]) {
	const open = [...rows[1]].map((_, x) => `${'ABCDEFGHI'[x]}2`).join(' ');
	return gradeRoom(roomOf(rules, rows, open).room);
}

test('a trick that comes twice counts once', () => {
	// 1-1 from the left wall opens C1, and 1-1 from the right wall D1.
	expect(gradeOf('plain', ['1*11*1', '111111'])).toMatchObject({
		isFair: true,
		leaps: 2,
		tricks: 1,
		effort: 1,
		grade: 1,
	});
});

test('a room of plain moves is of grade 1, and one Tidy opens all that is hidden', () => {
	expect(gradeOf('plain', ['01*', '011'])).toMatchObject({isFair: true, leaps: 0, effort: 0, grade: 1, tidied: 2 / 5});
});

test('a room that needs a guess gives the sight in which it sticks', () => {
	const graded = gradeOf('plain', ['*1', '11']);
	expect(graded).toMatchObject({isFair: false, sight: {tiles: '..oo'}});
});

test('leaps alone, however varied, make no more than grade 2, and longer steps weigh more', () => {
	const gradeOfSteps = (...facts: number[]) =>
		gradeOfEffort(effortOf(facts.map((n, at) => ({name: `${at}`, facts: n}))));
	expect(
		[[2], [2, 2], Array(9).fill(2), [2, 2, 3], [2, 2, 3, 3], [2, 2, 2, 4], [2, 2, 3, 3, 3], [9, 4]].map(steps =>
			gradeOfSteps(...steps),
		),
	).toEqual([1, 2, 2, 3, 4, 4, 5, 5]);
});
