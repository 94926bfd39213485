import {describe, expect, test} from 'vitest';
import {clueAt} from '../../source/board/board.js';
import {minesOf} from '../../source/board/field.js';
import {gameOnBoard, isOver, minesLeft, newGame, passTime, playMove, restarted} from '../../source/game/game.js';
import {presets} from '../../source/game/setup.js';
import {at, boardFrom, pictureOf} from '../support/pictures.js';

const beginner = {...presets.beginner, noGuess: false};
const byFlags = {questionMarks: false, winByFlags: true};
const gameFrom = (picture, start?) => gameOnBoard(boardFrom(picture), 'id', start);

/** Plays "dig A1, flag B2". */
function play(first, script: string, rules?) {
	return script.split(', ').reduce((game, step) => {
		const [type, name] = step.split(' ');
		return playMove(game, {type, cell: at(game.board, name)}, rules).game;
	}, first);
}

describe('the first dig', () => {
	const fieldAfter = (seed, script) => play(newGame(beginner, seed), script).board.field;

	test.each(['A1', 'E5', 'I4'])('at %s lays the mines and opens an area', name => {
		const game = play(newGame(beginner, 'seed'), `dig ${name}`);
		expect(minesOf(game.board.field)).toHaveLength(10);
		expect(clueAt(game.board, at(game.board, name))).toBe(0);
		expect(game).toMatchObject({seed: undefined, start: at(game.board, name), clicks: 1, practice: false});
	});

	test('is safe on the fullest board, and wins it', () => {
		expect(play(newGame({...beginner, mines: 80}, 'seed'), 'dig C3').status).toBe('won');
	});

	test('gives the same board for the same seed and cell, whatever was flagged before', () => {
		expect(fieldAfter('seed', 'flag A1, dig E5')).toEqual(fieldAfter('seed', 'dig E5'));
		expect(fieldAfter('other', 'dig E5')).not.toEqual(fieldAfter('seed', 'dig E5'));
	});

	test('deals nothing when it is refused', () => {
		expect(minesOf(fieldAfter('seed', 'flag A1, dig A1'))).toEqual([]);
	});

	test('can lose on a given board, whose mines never move', () => {
		expect(play(gameFrom('*..'), 'dig A1')).toMatchObject({status: 'lost', practice: true});
	});
});

describe('the end', () => {
	test('is a win when every safe cell is open, by a dig or by a chord', () => {
		const won = play(gameFrom('.*.'), 'dig A1, dig C1');
		expect([won.status, minesLeft(won)]).toEqual(['won', 0]);
		expect(play(gameFrom('*o.'), 'flag A1, chord B1').status).toBe('won');
	});

	test('stops moves and the clock', () => {
		const lost = play(gameFrom('*..'), 'dig A1');
		expect(playMove(lost, {type: 'dig', cell: 2})).toEqual({game: lost, opened: [], refusal: 'This game is over.'});
		expect(passTime(lost, 1000)).toBe(lost);
	});

	test('comes by flags only under that rule', () => {
		expect(play(gameFrom('*..'), 'flag A1').status).toBe('playing');
		expect(play(gameFrom('*..'), 'flag A1', byFlags).status).toBe('won');
	});

	test('does not come by flagging every cell', () => {
		const game = play(gameFrom('.*.'), 'flag A1, flag B1, flag C1', byFlags);
		expect([game.status, minesLeft(game)]).toEqual(['playing', -2]);
	});

	test('has one try by flags, after which only digging wins', () => {
		const game = play(gameFrom('*..'), 'flag B1, flag B1, flag A1', byFlags);
		expect(game).toMatchObject({status: 'playing', flagTrySpent: true});
		expect(play(game, 'dig C1', byFlags).status).toBe('won');
	});

	test('cannot come before the mines are laid', () => {
		const game = play(newGame({width: 2, height: 2, mines: 1, noGuess: false}, 'seed'), 'flag A1', byFlags);
		expect(game).toMatchObject({status: 'playing', flagTrySpent: false});
	});
});

describe('the clock', () => {
	test('starts at the first move, and never runs back', () => {
		const ready = passTime(gameFrom('.*.'), 5000);
		expect(ready.elapsed).toBe(0);
		expect(passTime(passTime(play(ready, 'flag B1'), 700), -300).elapsed).toBe(700);
	});

	test('ends the game at its limit, and not before', () => {
		const game = play(newGame({...beginner, timeLimit: 2}, 'seed'), 'flag A1');
		expect(isOver(passTime(game, 1999))).toBe(false);
		expect(passTime(game, 2000).status).toBe('timed-out');
		expect(passTime(game, 9000).elapsed).toBe(2000);
	});
});

test('a wasted click is counted but not logged, and starts no game', () => {
	expect(play(gameFrom('o*.'), 'dig A1')).toMatchObject({status: 'ready', clicks: 0});
	expect(play(gameFrom('.*.'), 'dig A1, dig A1')).toMatchObject({clicks: 2, log: 'd0@0 '});
});

describe('a restart', () => {
	test('is practice on the same mines, with the same time limit', () => {
		const game = passTime(play(newGame({...beginner, timeLimit: 60}, 'seed'), 'dig E5'), 900);
		const again = restarted(game, 'again');
		expect(again).toMatchObject({id: 'again', setup: game.setup, status: 'ready', elapsed: 0, log: '', practice: true});
		expect(again.board).toEqual({field: game.board.field, cover: '.'.repeat(81)});
	});

	test('opens the first cell of a fair board, or of one that came with it open', () => {
		const fair = play(newGame({...beginner, noGuess: true}, 'seed'), 'dig E5');
		expect(restarted(fair, 'again').board).toEqual(fair.board);
		expect(pictureOf(restarted(play(gameFrom('..*.*.', 0), 'dig D1'), 'again').board)).toBe('01....');
	});

	test('before the first dig gives nothing away, and stays ranked', () => {
		const game = newGame(beginner, 'seed');
		expect(restarted(play(game, 'flag A1'), game.id)).toEqual(game);
	});
});
