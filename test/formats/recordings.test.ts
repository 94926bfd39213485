import {describe, expect, test} from 'vitest';
import {fieldFromRows} from '../../source/board/field.js';
import {replayFrom} from '../../source/formats/index.js';
import {lastBoard} from '../../source/formats/playback.js';
import {InputError} from '../../source/text/input-error.js';
import {pictureOf} from '../support/pictures.js';
import {avfFile, evfFile, mvfFile, oldMvfFile, rmvFile, secret, takeOf} from './recorders.js';
import {read, refusalOf} from './samples.js';

const field = fieldFromRows(['*.......', ...new Array(5).fill('........'), '*.......', '********']);
const opening = 'lc:B1 lr:B1 rc:A1 rr:A1';
const winning = `${opening} lc:B1 lr:B1 lc:B1 mv:B1 rc:B1 rr:B1 lr:out`;
const replayIn = file => replayFrom(read(file));

const writers = Object.entries({
	AVF: avfFile,
	'RMV 1': take => rmvFile(take, 1),
	'RMV 2': take => rmvFile(take, 2, {square: 24}),
	...Object.fromEntries(['5', '6', '7', '8', ''].map(year => [`MVF "${year}"`, take => mvfFile(take, year)])),
	'MVF 0.96': take => oldMvfFile(take, 125),
	'MVF 0.76': take => oldMvfFile(take, 113),
	...Object.fromEntries([0, 1, 2, 3, 4].map(version => [`EVF ${version}`, take => evfFile(take, version)])),
});

describe.each(writers)('%s', (title, write) => {
	test('gives the board, the moves, the wasted clicks, the time and the name', () => {
		const {replay, ...rest} = read(write(takeOf(field, winning)));
		// Some formats write a movement before each press.
		expect({...rest, replay: {...replay, path: undefined}}).toEqual({
			kind: 'recording',
			player: 'Ada',
			replay: {
				field,
				moves: [
					{time: 0, move: {type: 'dig', cell: 1}},
					{time: 300, move: {type: 'mark', cell: 0, mark: '1'}},
					{time: 2400, move: {type: 'chord', cell: 1}},
				],
				wasted: [{time: 1200, move: {type: 'dig', cell: 1}, before: 2}],
				result: 'won',
				elapsed: 2400,
			},
		});
	});

	test('gives a loss', () => {
		expect(replayIn(write(takeOf(field, 'lc:B1 lr:B1 lc:A1 lr:A1')))).toMatchObject({result: 'lost', elapsed: 600});
	});

	test('keeps a name as text, and no token or device id', () => {
		const content = read(write(takeOf(field, winning, {name: Buffer.from('\u001b[2J\u0007Zo\u00eb')})));
		expect(content.player).toBe('?[2J?Zo\u00eb');
		expect(JSON.stringify(content)).not.toContain(secret);
	});

	test('cut anywhere, names the byte or still has the whole game', () => {
		const file = write(takeOf(field, winning));
		const whole = replayIn(file);
		// An old MVF states no length: cut after its mines it is an MBF board, and cut in its last click it ends early.
		const isOld = title.includes('0.');
		for (let length = isOld ? 27 : 17; length < file.length; length += 3) {
			try {
				expect(replayIn(file.subarray(0, length))).toMatchObject(isOld ? {result: 'won'} : whole);
			} catch (error) {
				if (!(error instanceof InputError)) throw error;
				expect(error.message).toMatch(new RegExp(`^Byte \\d+: the ${title.slice(0, 3)} recording is cut off`));
			}
		}
	});
});

test('the oldest MVF has no name', () => {
	expect(read(oldMvfFile(takeOf(field, winning), 13))).toMatchObject({player: undefined, replay: {result: 'won'}});
});

test.each(writers.filter(([title]) => !title.startsWith('EVF')))(
	'%s follows its setting of question marks',
	(_, write) => {
		const seen = marks =>
			pictureOf(lastBoard(replayIn(write(takeOf(field, `${opening} rc:A1 rr:A1 lc:A7 lr:A7`, {marks})))))[0];
		expect([seen(true), seen(false)]).toEqual(['?', '.']);
	},
);

describe('EVF', () => {
	test.each([
		['the second button of a chord', 'lc:B1 both:B1 lr:B1 rr:B1'],
		['buttons that change state', 'r:B1 l:B1 r:B1 l:out'],
		['a middle button that does', 'm:B1 m:B1'],
	])('follows %s', (_, script) => {
		expect(replayIn(evfFile(takeOf(field, `${opening} ${script}`), 3))).toMatchObject({
			result: 'won',
			wasted: undefined,
		});
	});

	test('starts the clock at the first dig, after any early flags', () => {
		const file = evfFile(takeOf(field, 'pf:A1 lc:A1 lr:A1 lc:B1 lr:B1 mc:B1 mr:B1'), 4);
		expect(replayIn(file)).toMatchObject({result: 'won', elapsed: 600});
	});

	test.each([2, 3])('wins whether a flag took %i right clicks to come round again', clicks => {
		const take = takeOf(field, `${opening}${' rc:A1 rr:A1'.repeat(clicks)} mc:B1 mr:B1`, {marks: true});
		expect(replayIn(evfFile(take, 4)).result).toBe('won');
	});
});

test('RMV sets its early flags first', () => {
	expect(replayIn(rmvFile(takeOf(field, 'lc:B1 lr:B1 mc:B1 mr:B1'), 2, {flags: [[0, 0]]})).result).toBe('won');
});

test('a name in a code page loses only the letters that are not UTF-8', () => {
	const name = Buffer.from('J\u00f6rg', 'latin1');
	expect(read(avfFile(takeOf(field, winning, {name}))).player).toBe('J\ufffdrg');
});

describe('damage', () => {
	const take = takeOf(field, winning);
	const changed = (file, offset, ...bytes) => Uint8Array.from([...file].toSpliced(offset, bytes.length, ...bytes));

	test.each([
		[changed(avfFile(take), 5, 9), 'Byte 6: the AVF recording has the unknown level 9.'],
		[changed(avfFile(take), 6, 9), 'Byte 7: the AVF recording has a mine off the 8x8 board.'],
		[changed(avfFile(take), 8, 1, 1), 'Byte 9: the AVF recording lists a mine twice.'],
		[changed(avfFile(take), 29, 1), 'Byte 30: the AVF recording has question marks neither on nor off.'],
		[changed(avfFile(take), 88, 2), 'Byte 89: the AVF recording has an event of the unknown kind 2.'],
		[changed(rmvFile(take, 2), 5, 3), 'Byte 6: the RMV recording is of version 3, and Minedelve reads 1 and 2.'],
		[changed(rmvFile(take, 2), 24, 255, 255, 255, 255), /^Byte \d+: the RMV recording is cut off in its events/],
		[changed(mvfFile(take, '5'), 127, 255, 255, 255), /^Byte \d+: the MVF recording is cut off in its events/],
		[changed(mvfFile(take, '5'), 99, 255), 'Byte 101: the MVF recording has 65290 mines on a 8x8 board.'],
		[mvfFile(take, '9'), /^Byte 28: .*version of Minesweeper Clone/],
		[changed(evfFile(take, 3), 3, 0), /^Byte 7: the EVF recording has a 8x0 board/],
		[changed(evfFile(take, 3), 6, 11), /^Byte \d+: the EVF recording has a mine count of 11, but holds 10/],
		[evfFile(take, 4, {mode: 12}), /^Byte 10: .*a rule that Minedelve lacks/],
		[Uint8Array.from([...evfFile(take, 4), 0]), /^Byte \d+: the EVF recording runs on/],
	])('is named by its byte and cause (%#)', (file, message) => {
		expect(refusalOf(file)).toMatch(message);
	});
});
