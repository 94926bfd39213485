import {expect, test} from 'vitest';
import {gradeRoom, seededRoom} from '../../source/room/graded.js';
import {gradeOfEffort} from '../../source/room/grades.js';
import {playRoom} from '../../source/room/moves.js';
import {enterRoom, sightIn} from '../../source/room/play.js';
import {effortOf} from '../../source/solver/ruled/deal/tricks.js';
import {easiestDig} from '../../source/solver/ruled/prove.js';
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

test('no step, however long, fits in a grade that allows fewer facts', () => {
	const grades = [2, 3, 4, 5, 6, 7, 20].map(facts => gradeOfEffort(effortOf([{name: '', facts}])));
	expect(grades).toEqual([1, 2, 3, 3, 4, 5, 5]);
});

/** The most steps in a hint, for a player who tidies first. */
function longestProofIn(room): number {
	let longest = 0;
	for (let {play} = playRoom(enterRoom(room), {type: 'tidy'}); play.status === 'playing'; ) {
		const {cell, steps} = easiestDig(sightIn(play));
		longest = Math.max(longest, steps.length);
		play = playRoom(playRoom(play, {type: 'dig', cell}).play, {type: 'tidy'}).play;
	}
	return longest;
}

test('a dig that takes a long chain of small steps is no small trick', () => {
	const rows = ['hhf*f*f', 'h*fhff*', 'fiihhff', 'f**ff*h', 'f*d*fhh', 'ffififf', '*hh*f**'];
	const {room} = roomOf('cipher', rows, 'B1 C1 E1 A2 C2 E3 F3 F5 E6');
	expect(longestProofIn(room)).toBe(7);
	expect(gradeRoom(room)).toMatchObject({longest: 4, grade: 3});
});

test.each(['cipher', 'cipher+apart', 'mimic', 'pairs+totals'])('the low grades of %s have only short proofs', rules => {
	const rooms = [1, 2].flatMap(grade => [...'abcd'].map(seed => seededRoom(rules.split('+'), grade, seed).room));
	expect(Math.max(...rooms.map(longestProofIn))).toBeLessThanOrEqual(4);
});
