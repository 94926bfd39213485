import {describe, expect, test} from 'vitest';
import {fieldFromRows} from '../../source/board/field.js';
import {looksLikeGameId} from '../../source/formats/game-id.js';
import {gameFrom, gameIdOf, replayFrom} from '../../source/formats/index.js';
import {mbfBytes} from '../../source/formats/mbf.js';
import {pictureOf} from '../support/pictures.js';
import {field, read, refusalOf, rows} from './samples.js';

describe('a plain board', () => {
	test.each([
		'My board',
		'*** Best yet ***',
		'Tuesday\n=======',
		'5x3x3',
		'3 5 3',
		'5x3: easy',
		'Width: 5',
		'Board:',
		'# note',
		'** Top **',
		'Mine.',
		'Caf\u00e9 \u001b[31m',
	])('may have the title %j', title => {
		expect(read(`${title}\n${rows.join('\n')}`)).toEqual({kind: 'board', field});
	});

	test.each([' ', '\t', ', ', ';'])('may have %j between its cells', gap => {
		expect(read(rows.map(row => [...row].join(gap)).join('\n'))).toEqual({kind: 'board', field});
	});

	test('survives a word processor, which joins three dots', () => {
		expect(read(rows.join('\n').replaceAll('...', '\u2026'))).toEqual({kind: 'board', field});
	});

	test.each([
		['...\n\n..\n...', 'Line 3: this row has 2 cells, but the width is 3.'],
		['...\n.x.', /^Line 2: "x" is not a cell/],
		['Title\n..o*.\n.....', /^Line 2: "o" is not a cell/],
		['..o*\n.....', /^Line 1: "o" is not a cell/],
		['1*1.\n1111\n....', /^Line 2: the 1 in column 4 has 0 mines/],
		['One\n..*\nTwo\n*..', /^Line 3: "T" is not a cell/],
		['.'.repeat(256), 'Line 1: a board can be at most 255x255.'],
		['.\n'.repeat(256), 'Line 256: a board can be at most 255x255.'],
	])('is refused with its line and cause (%#)', (file, message) => {
		expect(refusalOf(file)).toMatch(message);
	});

	test('keeps a first row of rock', () => {
		expect(read('###\n.*#')).toEqual({kind: 'board', field: fieldFromRows(['###', '.*#'])});
	});

	test.each(['...', '***', '.*#'])('%s can be analysed but not played', file => {
		expect(() => gameFrom(read(file), 'id')).toThrow('can be analysed but not played');
	});

	test('has no moves to watch', () => {
		expect(() => replayFrom(read('.*'))).toThrow('not a recording');
	});
});

describe('MBF', () => {
	const small = fieldFromRows(['*..', '..*']);

	test('is width, height, count, then x and y of each mine', () => {
		expect([...mbfBytes(small)]).toEqual([3, 2, 0, 2, 0, 0, 2, 1]);
	});

	test('takes mines in any order, and as hex pairs', () => {
		expect(read(Uint8Array.of(3, 2, 0, 2, 2, 1, 0, 0))).toEqual({kind: 'board', field: small});
		expect(read('03 02 00 02\n02 01 00 00\n')).toEqual({kind: 'board', field: small});
	});

	test.each([
		[[3, 2, 0], /cut off in its header/],
		[[3, 2, 0, 2, 0, 0], /^Byte 6: .*cut off, as a mine count of 2 takes 8 bytes, not 6/],
		[[3, 2, 0, 1, 0, 0, 1, 1], /^Byte 7: .*runs on/],
		[[3, 2, 0, 1, 3, 0], 'Byte 5: the mine at 3,0 is off the 3x2 board.'],
		[[3, 2, 0, 2, 1, 1, 1, 1], /^Byte 7: the mine at 1,1 is listed twice/],
	])('refuses %j', (bytes, message) => {
		expect(refusalOf(Uint8Array.from(bytes))).toMatch(message);
	});
});

describe('a game ID', () => {
	const known = fieldFromRows(['..*..', '..***', '.....', '.....', '.....']);

	test('is masked as Tatham masks it', () => {
		expect(gameIdOf(known, 5)).toBe('5x5:0,1,m1ab1c90');
	});

	test.each([
		'5x5:0,1,m1ab1c90',
		'5x5:0,1,u21c0000',
		'5n4a:0,1,21C0000',
		'"5x5:0,1,m1ab1c90"',
		" '5x5:0,1,m1a\r\nb1c90'\n",
		'\u201c5x5:0,1,m1ab1c90\u201d',
	])('is read from %j', id => {
		expect(looksLikeGameId(id)).toBe(true);
		expect(read(id)).toEqual({kind: 'board', field: known, start: 5});
	});

	test.each(['expert', '9', 'board.txt', '9x9.txt', '-'])('is not seen in %j', text => {
		expect(looksLikeGameId(text)).toBe(false);
	});

	test('opens its first cell, unless that is a mine', () => {
		expect(pictureOf(gameFrom(read('3x2:0,0,u04'), 'id').board)).toBe('01. 01.');
		const onMine = gameFrom(read('3x2:2,1,u04'), 'id');
		expect([pictureOf(onMine.board), onMine.start]).toEqual(['... ...', undefined]);
	});

	test.each([
		['5x5:0,1,u21c00000', /too long, as 5x5 takes 7 hex digits, not 8/],
		['5x5:0,1,u21g0000', /"g" in the game ID is not a hex digit/],
		['5x5:5,1,u21c0000', /first cell, 5,1, is off the 5x5 board/],
		['5x5n5:u21c0000', /mine count is 5, but the board holds 4/],
		['9x9n10#12345', /random seed/],
		['9x9:r10,u,abc', /before the first click/],
		['256x9:u00', /from 1 to 255, not 256x9/],
	])('%s is refused', (id, message) => {
		expect(refusalOf(id)).toMatch(message);
	});
});

test.each([
	['{"rows":["..","."]}', /this row has 1 cell/],
	['{"rows":[]}', /not 0x0/],
	['{"rows":[".*"],"mines":2}', /mine count is 2/],
	['{"rows":[".*"],"start":[2,0]}', /off the board/],
	['{"rows":[".*"]}\n{"rows":[".*"]}', /^Line 2: the board is not sound JSON/],
])('the JSON board %s is refused', (file, message) => {
	expect(refusalOf(file)).toMatch(message);
});
