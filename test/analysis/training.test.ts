import {expect, test} from 'vitest';
import {randomFrom} from '../../source/board/random.js';
import {dueCards, nextCard, trainingOf, weakPattern} from '../../source/modes/coach/drills/training.js';
import {patterns} from '../../source/solver/sums/patterns/list.js';

const dateOf = (day: number) => new Date(Date.UTC(2030, 0, 1 + day)).toISOString().slice(0, 10);
const card = (id, day = 0) => ({type: 'card', id, pattern: '1-2', date: dateOf(day)});
const tried = (isRight, day, more = {}) => ({
	type: 'try',
	pattern: '1-2',
	date: dateOf(day),
	isRight,
	time: 2000,
	...more,
});

test('a mistake comes back at growing intervals until it is learnt', () => {
	const notes = [card('a')];
	const days = [];
	for (let day = 0; day < 200; day++) {
		if (dueCards(trainingOf(notes), dateOf(day)).length === 0) continue;
		days.push(day);
		notes.push(tried(true, day, {card: 'a'}));
	}
	expect(days).toEqual([0, 1, 4, 11, 27, 62]);
});

test('a miss starts it again, though another drill comes between', () => {
	const notes = [card('a'), tried(true, 0, {card: 'a'}), tried(false, 1, {card: 'a'}), card('a', 1)];
	expect(nextCard(trainingOf(notes), dateOf(1))).toBeUndefined();
	expect(nextCard(trainingOf([...notes, tried(true, 1)]), dateOf(1))).toMatchObject({box: 0, showings: 2});
});

test('the weakest pattern comes most often, and the others still come', () => {
	const notes = [0, 1, 2, 3, 4].flatMap(() => patterns.map(({id}) => tried(id !== 'hole', 0, {pattern: id})));
	const [training, random] = [trainingOf(notes), randomFrom('weak')];
	const dealt = Array.from({length: 600}, () => weakPattern(training, random).id);
	const count = id => dealt.filter(other => other === id).length;
	expect(count('hole')).toBeGreaterThan(3 * count('1-2-1'));
	expect(count('1-2-1')).toBeGreaterThan(0);
});
