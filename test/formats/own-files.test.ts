import {describe, expect, test} from 'vitest';
import {gameFrom, replayFrom, replayText, saveText} from '../../source/formats/index.js';
import {newGame, playMove} from '../../source/game/game.js';
import {replayOf} from '../../source/game/replay.js';
import {presets} from '../../source/game/setup.js';
import {game, read, refusalOf, samples} from './samples.js';

const undealt = newGame({...presets.beginner, noGuess: false, timeLimit: 90}, 'seed');
const withField = change => ({board: {...game.board, field: {...game.board.field, ...change}}});

describe('a save', () => {
	test('restores every part of a game', () => {
		const whole = {...game, start: 0, assisted: true, flagTrySpent: true, elapsed: 12.5, daily: '2030-01-02'};
		expect(read(saveText(whole))).toEqual({kind: 'game', game: whole});
	});

	test('made before the first dig deals the same mines after it', () => {
		const dig = from => playMove(from, {type: 'dig', cell: 40}).game.board;
		expect(dig(gameFrom(read(saveText(undealt)), 'id'))).toEqual(dig(undealt));
	});

	test('is never resumed as a ranked game', () => {
		const ranked = {...game, practice: false, daily: '2030-01-02'};
		expect(gameFrom(read(saveText(ranked)), 'id')).toEqual({...game, id: 'id', practice: true});
	});

	test('can be watched as far as it goes', () => {
		expect(replayFrom(read(saveText(game)))).toEqual(replayOf(game));
	});

	test.each([
		[{status: 'paused'}, '"game.status" is not valid'],
		[{elapsed: -1}, '"game.elapsed" is not valid'],
		[{clicks: undefined}, '"game.clicks" is missing'],
		[{log: 'dig here'}, 'not a list of moves'],
		[{log: 'd15@0 '}, 'a move is off the board'],
		[{start: 15}, 'the first cell is off the board'],
		[{firstCover: 'oo'}, 'the cover does not fit'],
		[{board: {...game.board, cover: 'o'.repeat(15)}}, 'the cover does not fit'],
		[{setup: {...game.setup, width: 4}}, 'not the size of the setup'],
		[{setup: {...game.setup, mines: 4}}, 'the count of mines is wrong'],
		[withField({tiles: '.'}), 'the tiles do not fill the board'],
		[withField({neighbours: []}), 'not a classic one'],
		[{...undealt, log: '', setup: {...undealt.setup, mines: 81}}, 'the mines cannot be dealt'],
	])('is refused whole for one bad part (%#)', (change, cause) => {
		expect(refusalOf(saveText({...game, ...change}))).toContain(cause);
	});

	test.each(['"many"', 'many', '1 many'])('names the line on which %s stands', bad => {
		const text = saveText({...game, clicks: 'many'}).replace('"many"', bad);
		const line = text.split('\n').findIndex(each => each.includes('many')) + 1;
		expect(refusalOf(text)).toMatch(`Line ${line}:`);
	});
});

test.each(['Minedelve save', 'Minedelve replay'])('a %s from a newer version is refused as such', name => {
	expect(refusalOf(samples[name].replace(/"version": ?1/, '"version":7'))).toMatch(/version 7, from a newer Minedelve/);
});

test("a replay file's result comes from its moves", () => {
	expect(replayFrom(read(replayText({...replayOf(game), result: 'won'}))).result).toBe('unfinished');
});
