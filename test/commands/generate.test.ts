import {expect, test} from 'vitest';
import {fieldFromRows} from '../../source/board/field.js';
import {newGame, playMove} from '../../source/game/game.js';
import {presets} from '../../source/game/setup.js';
import {runGenerate} from '../../source/modes/classic/commands/generate.js';
import {read} from '../formats/samples.js';
import {printedBy} from './printed.js';

const setup = {...presets.beginner, noGuess: false};
const generated = options => printedBy(() => runGenerate({setup, seed: 'seed', count: 1, json: true, ...options}));

test.each([false, true])('the first board is the one that play deals (no-guess: %s)', noGuess => {
	const {rows, start} = JSON.parse(generated({setup: {...setup, noGuess}, start: 'c2'}));
	const {game} = playMove(newGame({...setup, noGuess}, 'seed'), {type: 'dig', cell: 11});
	expect([rows.join(''), start]).toEqual([game.board.field.tiles, [2, 1]]);
});

test('a line of JSON, its game ID and the text form all read as the same board, from the centre', () => {
	const line = generated({});
	const {rows, gameId, ...rest} = JSON.parse(line);
	const board = {kind: 'board', field: fieldFromRows(rows)};
	expect(rest).toEqual({...presets.beginner, start: [4, 4]});
	expect(read(line)).toEqual({...board, start: 40});
	expect(read(gameId)).toEqual({...board, start: 40});
	expect(read(generated({json: false}))).toEqual(board);
});

test('more boards differ, and a longer list begins with a shorter one', () => {
	const lines = generated({count: 20}).split('\n');
	expect(new Set(lines).size).toBe(20);
	expect(generated({count: 3}).split('\n')).toEqual(lines.slice(0, 3));
});

test('a bad first cell or size is refused with its range', () => {
	expect(() => generated({start: 'J1'})).toThrow('columns run from A to I');
	expect(() => generated({setup: {...setup, mines: 81}})).toThrow('from 1 to 80');
});
