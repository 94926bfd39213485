import fc from 'fast-check';
import {expect, test} from 'vitest';
import {fieldWithMines} from '../../source/board/field.js';
import {cellsOf} from '../../source/board/grid.js';
import {exportFormats, gameIdOf, rawvfText, replayFrom, replayText, saveText} from '../../source/formats/index.js';
import {lastBoard} from '../../source/formats/playback.js';
import {newGame} from '../../source/game/game.js';
import {replayOf} from '../../source/game/replay.js';
import {presets} from '../../source/game/setup.js';
import {repeats} from '../support/repeats.js';
import {anyField, anyGame, read} from './samples.js';

const seeded = {seed: 5, numRuns: repeats(250)};
const unplayed = field => ({field, moves: [], result: 'unfinished', elapsed: 0});
const fieldIn = content => content.field ?? content.replay.field;

test.each(exportFormats)('any field reads back from $name', ({write}) => {
	fc.assert(
		fc.property(anyField(), field => {
			expect(fieldIn(read(write(unplayed(field))))).toEqual(field);
		}),
		seeded,
	);
});

test('exports keep their places in the list', () => {
	expect(exportFormats.map(({extension}) => extension)).toEqual(['mbf', 'rawvf', 'txt', 'evf']);
});

// The first bytes of these MBF files look like a byte-order mark, or like text.
test.each([
	[255, 254],
	[254, 255],
	[255, 255],
	[123, 34],
])('a crowded %ix%i field reads back from every export and from its ID', (width, height) => {
	const size = {width, height};
	const field = fieldWithMines(
		size,
		cellsOf(size).filter(cell => cell % 5 > 1),
	);
	for (const {write} of exportFormats) expect(fieldIn(read(write(unplayed(field))))).toEqual(field);
	expect(fieldIn(read(gameIdOf(field)))).toEqual(field);
});

test.each(exportFormats)('$name refuses a game whose mines are not laid', ({write}) => {
	expect(() => write(newGame({...presets.beginner, noGuess: false}, 'seed'))).toThrow(/no mines yet/);
});

test('any field and first cell read back from a game ID', () => {
	fc.assert(
		fc.property(anyField(30), fc.option(fc.nat(), {nil: undefined}), (field, place) => {
			const start = place === undefined ? undefined : place % field.tiles.length;
			expect(read(gameIdOf(field, start))).toEqual({kind: 'board', field, start});
		}),
		seeded,
	);
});

test('any game reads back from a save, and from a replay file', () => {
	fc.assert(
		fc.property(anyGame, game => {
			expect(read(saveText(game))).toEqual({kind: 'game', game});
			expect(read(replayText(replayOf(game)))).toEqual({kind: 'recording', replay: replayOf(game)});
		}),
		seeded,
	);
});

test('any game reads back from RAWVF with its board, result and time', () => {
	const results = new Set();
	fc.assert(
		fc.property(anyGame, game => {
			const {field, result, elapsed} = replayOf(game);
			const back = replayFrom(read(rawvfText(replayOf(game))));
			expect(back).toMatchObject({field, result, elapsed});
			if (result === 'unfinished') expect(lastBoard(back).cover).toBe(game.board.cover.replaceAll('?', '.'));
			results.add(result);
		}),
		{...seeded, numRuns: repeats(500)},
	);
	expect(results.size).toBe(3);
});
