import {describe, expect, test} from 'vitest';
import {rawvfText, replayFrom} from '../../source/formats/index.js';
import {lastBoard} from '../../source/formats/playback.js';
import {gameOnBoard, playMove} from '../../source/game/game.js';
import {replayOf} from '../../source/game/replay.js';
import {at, boardFrom, pictureOf} from '../support/pictures.js';
import {read, refusalOf} from './samples.js';

const board = boardFrom('*.. ... ..*');
const top = 'Width: 3\nHeight: 3\nMines: 2\n';
const grid = 'Board:\n*00\n000\n00*\nEvents:\n';

/** "lc:B2 lr:B2" as events a second apart, with misleading columns and rows. "out" is off the board. */
function recording(script: string, header = '') {
	const events = script.split(' ').map((word, index) => {
		const [code, name] = word.split(':');
		const cell = name === 'out' ? -1 : at(board, name);
		return `${index}.000 ${code} 9 9 (${(cell % 3) * 16 + 15} ${Math.floor(cell / 3) * 16})`;
	});
	return `${top}${header}\n${grid}${events.join('\n')}\n`;
}

const replayIn = file => replayFrom(read(file));
const seen = file => pictureOf(lastBoard(replayIn(file)));

describe('buttons', () => {
	const ready = 'lc:B1 lr:B1 rc:A1 rr:A1';
	const chorded = 'F10 121 ...';

	test.each([
		['left opens where it is released', 'lc:A1 lr:B1', '.1. ... ...'],
		['left up with no left down does nothing', 'lr:B1', '... ... ...'],
		['a release off the board does nothing', 'lc:B1 lr:out', '... ... ...'],
		['right flags where it goes down', 'rc:A1 rr:B1', 'F.. ... ...'],
		['left does not open a flag', 'rc:A1 rr:A1 lc:A1 lr:A1', 'F.. ... ...'],
		['right with left held does not flag', 'lc:A1 rc:A1 rr:A1 lr:A1', '... ... ...'],
		['left alone on a number does not chord', `${ready} lc:B1 lr:B1`, 'F1. ... ...'],
	])('%s', (_, script, picture) => {
		expect(seen(recording(script))).toBe(picture);
	});

	test.each([
		['both, left up first', `${ready} lc:B1 rc:B1 lr:B1 rr:B1`],
		['both, and then left up on a mine', `${ready} lc:B1 rc:B1 rr:B1 lr:C3`],
		['middle', `${ready} mc:B1 mr:B1`],
		['left with Shift', `${ready} sc:B1 lr:B1`],
		['left while the flagging button is still down', 'lc:B1 lr:B1 rc:A1 lc:B1 lr:B1 rr:B1'],
	])('%s chords', (_, script) => {
		expect(seen(recording(script))).toBe('F10 121 ...');
	});

	test('SuperClick and SuperFlag act on numbers', () => {
		expect(seen(recording(`${ready} lc:B1 lr:B1`, 'SuperClick: on'))).toBe(chorded);
		expect(seen(recording('lc:C1 lr:C1 lc:A2 lr:A2 rc:B1', 'SuperFlag: on'))).toBe(chorded);
	});

	test.each([
		['', '', '.'],
		['Marks: On', '', '?'],
		['questionmarks: on', '', '?'],
		['Marks: On', 'mt:A1 ', '.'],
		['Marks: Off', 'mt:A1 ', '?'],
	])('with %j and %j, a second right click leaves %s', (header, first, mark) => {
		expect(seen(recording(`${first}rc:A1 rr:A1 rc:A1`, header))[0]).toBe(mark);
	});

	test('pixels are divided by SquareSize', () => {
		expect(seen(recording('lc:C1 lr:C1', 'SquareSize: 32'))).toBe('.1. ... ...');
	});
});

test.each([
	['a dig of an open cell', 'lc:B1 lr:B1', ['dig']],
	['a right click on one', 'rc:B1 rr:B1', ['flag']],
	['a chord that lacks flags, whichever button leads', 'rc:B1 mv:B1 lc:B1 lr:B1 rr:B1', ['chord']],
	['no release off the board', 'lc:B1 lr:out', undefined],
])('wasted clicks are kept: %s', (_, script, types) => {
	const {wasted} = replayIn(recording(`lc:B1 lr:B1 ${script}`));
	expect(wasted?.map(({move, before}) => [move.type, before])).toEqual(types?.map(type => [type, 1]));
});

describe('the result and the time', () => {
	const claim = 'Status: won\nTime: 0.01';

	test.each([
		['won', 3000, 'lc:C1 lr:C1 lc:A3 lr:A3 lc:A1 lr:A1'],
		['lost', 1000, 'lc:A1 lr:A1 lc:C1 lr:C1'],
		['unfinished', 2000, 'lc:C1 lr:C1 mv:A1'],
	])('are %s at %i ms, whatever the file claims', (result, elapsed, script) => {
		expect(replayIn(`${recording(script, claim)}won\n`)).toMatchObject({result, elapsed});
	});

	test('count from 0, in whole milliseconds', () => {
		const {moves} = replayIn(`${top}${grid}-1.50 rc (0 0) (r)\n-1.40 rr (0 0)\n1.00 lc (16 0)\n1.005 lr (16 0)`);
		expect(moves.map(({time}) => time)).toEqual([0, 1005]);
	});
});

test('what other programs add or leave out changes nothing', () => {
	const clean = recording('lc:C1 lr:C1');
	const header = Buffer.from('Player: Jos\u00e9\nSkin: 3.1\r\nURL: a:b\n', 'latin1');
	const body = clean.replace('Mines: 2\n', '').replace('Events:', '0.000 start\n0.000 sx 4').replace('Width', 'WIDTH');
	const file = Buffer.concat([header, Buffer.from(`${body}number0 3 1\npressed 1 1\n`)]);
	expect(read(file)).toEqual({...read(clean), player: 'Jos\ufffd'});
});

test.each([
	[`${top}${grid}`.replace('Mines: 2', 'Mines: 3'), 'Line 3: the mine count is 3, but the board holds 2.'],
	[`${top}${grid}`.replace('000', '00'), 'Line 6: this row has 2 cells, but the width is 3.'],
	[`${top}${grid}`.replace('000\n', ''), 'Line 7: the board is cut off after 2 of 3 rows.'],
	[`${top}${grid}`.replace('Events', '000\nEvents'), 'Line 8: "000" is a row past the height of 3.'],
	[`${top}${grid}`.replace('Height: 3\n', ''), 'Line 3: the header has no "Height:" line.'],
	[`${top}${grid}`.replace('Width: 3', 'Width: 3000'), /^Line 1: .*not 3000x3/],
	[`${top}SquareSize: 0\n${grid}`, /^Line 4: SquareSize/],
	[`${top}Lawnmower: on\n${grid}`, /^Line 4: .*Lawnmower, a rule that Minedelve lacks/],
	[`${top}${grid}0.5 lc (1`, /^Line 9: .*cut off/],
	[top, /^Line 3: .*cut off before its "Board:" line/],
])('a damaged recording is refused (%#)', (file, message) => {
	expect(refusalOf(file)).toMatch(message);
});

describe('writing', () => {
	test('gives plain clicks at 16 pixels a cell, and a bare "won"', () => {
		const {game} = playMove(gameOnBoard(boardFrom('.*'), 'id'), {type: 'dig', cell: 0});
		const text = rawvfText(replayOf(game));
		expect(text).toMatch(/^Width: 2\nHeight: 1\nMines: 1\nMarks: Off$/m);
		expect(text).toMatch(/\nBoard:\n0\*\nEvents:\n0.000 lc 1 1 \(8 8\)\n0.000 lr 1 1 \(8 8\)\nwon\n$/);
	});

	test('keeps a cell hidden that was hidden beside a 0 from the start', () => {
		const game = gameOnBoard(boardFrom('o.?o* ooooF'), 'id');
		expect(seen(rawvfText(replayOf(game)))).toBe(pictureOf(game.board).replace('?', '.'));
	});

	test('turns flagging around a number into a flag on each cell', () => {
		const {game} = playMove(gameOnBoard(boardFrom('*o*.'), 'id'), {type: 'flag-around', cell: 1});
		expect(seen(rawvfText(replayOf(game)))).toBe('F2F.');
	});
});
