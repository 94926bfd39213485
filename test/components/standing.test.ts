import {expect, test} from 'vitest';
import {paintStanding} from '../../source/ui/fight/standing.js';
import {lookOf} from '../../source/ui/look.js';
import {testApp} from '../delve-play/scenes.js';

function rowsFor(lengths) {
	const size = {width: 30, height: 8};
	const rows = Array.from({length: size.height}, () => Array(size.width).fill(' '));
	const pen = (x, y, text) => rows[y].splice(x, text.length, ...text);
	const leaps = lengths.map(clues => ({clues, worth: 10 * (clues - 1)}));
	const fight = {name: 'Moth', picture: 'moth', health: 80, full: 80, facts: [], leaps};
	paintStanding(pen, {fight, health: 80, draining: 80, here: [], isOnPanel: false}, size, lookOf(testApp().state));
	return rows.map(row => row.join('').trimEnd()).filter(row => /^(Leaps|damage)/.test(row));
}

test('each length has a plate, with a figure for each of its leaps', () => {
	expect(rowsFor([2, 3, 3])).toEqual(['Leaps   2   3 3  clues', 'damage 10   20']);
});

test('of too many leaps an ellipsis stands for the rest', () => {
	expect(rowsFor([2, 2, 3, 3, 3, 4, 5, 5])).toEqual(['Leaps   2 2   3 3 3   4   5 5', 'damage  10     20    30   40']);
	expect(rowsFor([2, 2, 2, 2, 2, 3, 3, 3, 4, 5])[0]).toBe('Leaps  2 2 2 2 2 3 3 3 4  5');
	expect(rowsFor([2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 5])).toEqual([
		'Leaps  2 2 2 2 2… 3 3 3 4  5',
		'damage     10      20   30 40',
	]);
});
