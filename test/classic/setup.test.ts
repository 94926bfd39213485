import {expect, test} from 'vitest';
import {newGame} from '../../source/game/game.js';
import {layoutTitle, presets} from '../../source/game/setup.js';

const setupWith = change => ({...presets.beginner, noGuess: false, ...change});

test.each([
	{width: 2, height: 2, mines: 3},
	{width: 255, height: 255, mines: 255 * 255 - 1},
	{mines: 1, timeLimit: 1},
	{...presets.expert, noGuess: true},
])('%j is taken as it is', change => {
	expect(newGame(setupWith(change), 'seed').setup).toEqual(setupWith(change));
});

test.each([
	[{mines: 81}, 'Mines on 9 rows by 9 columns must be a whole number from 1 to 80, not 81.'],
	[{mines: 0}, 'from 1 to 80, not 0'],
	[{height: 1}, 'Rows must be a whole number from 2 to 255, not 1.'],
	[{width: 256}, 'Columns must be a whole number from 2 to 255, not 256.'],
	[{timeLimit: 0}, 'from 1 up, not 0'],
	[{timeLimit: 1.5}, 'from 1 up, not 1.5'],
	[{mines: 79, noGuess: true}, /no-guess board of 9 rows by 9 columns holds at most \d+ mines, not 79/],
])('%j is refused with its range', (change, message) => {
	expect(() => newGame(setupWith(change), 'seed')).toThrow(message);
});

test('a layout is titled by its preset, or by its figures', () => {
	const layouts = [
		{width: 30, height: 16, mines: 99},
		{width: 16, height: 30, mines: 99},
	];
	expect(layouts.map(layoutTitle)).toEqual(['Expert', '16x30/99']);
});
