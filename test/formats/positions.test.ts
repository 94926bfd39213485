import {describe, expect, test} from 'vitest';
import {gameFrom} from '../../source/formats/index.js';
import {pictureOf} from '../support/pictures.js';
import {read, refusalOf, samples} from './samples.js';

const playedFrom = file => gameFrom(read(file), 'id');

describe('a .mine position', () => {
	test('gives its numbers and flags', () => {
		const numbers = [0, 1, undefined, 0, 1, undefined];
		expect(read('3x2x1\n01H\n01F\nSaved on Tuesday')).toMatchObject({
			size: {width: 3, height: 2},
			mines: 1,
			numbers,
			flags: [5],
		});
	});

	test('can be played when it holds the whole layout', () => {
		expect(pictureOf(playedFrom(samples['.mine position']).board)).toBe('0001. 1112. F....');
		expect(playedFrom('3x1x2\n?HF').board).toMatchObject({field: {tiles: '*.*'}, cover: '..1'});
	});

	test('takes M for a flag in the Java dialect', () => {
		expect(playedFrom('3x1x2\nmhM').board).toMatchObject({field: {tiles: '*.*'}, cover: '..1'});
	});

	test.each([
		['some mines are not given', '3x2x1\n01H\n01H'],
		['a flag is wrong by the numbers', '4x1x1\n1HHF'],
		['it uses other letters for hidden cells', '3x2x1\n...\n.1F'],
	])('can be analysed but not played when %s', (_, file) => {
		expect(read(file).kind).toBe('position');
		expect(() => playedFrom(file)).toThrow('can be analysed but not played');
	});

	test.each([
		['3x2x1\n01H', 'Line 2: the position is cut off after 1 of 2 rows.'],
		['3x2x1\n01H\n01HH', 'Line 3: this row has 4 cells, but the width is 3.'],
		['3x1x1\n01H\n01H', 'Line 3: this row is past the height of 1.'],
		['3x1x1\n09H', /^Line 2: "9" is not a cell/],
		['3x1x2\n01H', 'Line 1: the mine count is 2, but these cells hold from 0 to 1.'],
		['3x1x1\nMHM', /^Line 1: the mine count is 1/],
		['300x2x1\n', /^Line 1: .*not 300x2/],
	])('%j is refused', (file, message) => {
		expect(refusalOf(file)).toMatch(message);
	});
});

describe('an ncurses save', () => {
	test('is under way, with its progress', () => {
		const game = playedFrom(samples['ncurses save']);
		expect([game.status, pictureOf(game.board)]).toEqual(['playing', '0001. 1112. F..?.']);
	});

	test('has its numbers worked out afresh', () => {
		expect(pictureOf(playedFrom('1 3 1\n1 0 7\n0 1 0\n0 0 0').board)).toBe('1..');
	});

	test.each([
		['ready', '1 3 1  0 0 1  0 1 0  0 0 1', '...'],
		['lost', '1 3 2  4 1 0  1 1 0  0 0 1', 'x..'],
		['lost', '1 3 1  0 0 1  1 1 0  0 0 1', '.x.'],
		['won', '1 3 1  1 0 1  1 1 0  1 0 1', '1.1'],
	])('is %s in %s', (status, file, picture) => {
		const game = playedFrom(file);
		expect([game.status, pictureOf(game.board)]).toEqual([status, picture]);
	});

	test.each([
		['1 2 1\n5 0 1\n0 1 0', 'Line 2: a cell\'s state must be a number from 0 to 4, not "5".'],
		['1 2 1\n4 0 1\n0 1 0', /^Line 2: .*holds no mine/],
		['1 2 2\n0 0 1\n0 1 0', 'Line 1: the mine count is 2, but the board holds 1.'],
		['1 2 1\n0 0 1\n0 1 0\n0 0 0', /^Line 4: there is more here/],
		['999 2 1\n', /^Line 1: .*not 2x999/],
	])('%j is refused', (file, message) => {
		expect(refusalOf(file)).toMatch(message);
	});
});
