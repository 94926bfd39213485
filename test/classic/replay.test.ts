import fc from 'fast-check';
import {expect, test} from 'vitest';
import {lastBoard} from '../../source/formats/playback.js';
import {newGame, passTime, playMove} from '../../source/game/game.js';
import {isLog, logEntry, movesIn} from '../../source/game/move-log.js';
import {replayOf} from '../../source/game/replay.js';
import {presets} from '../../source/game/setup.js';
import {anyGame} from '../formats/samples.js';
import {repeats} from '../support/repeats.js';

test('every kind of move reads back from a log', () => {
	const moves = [
		...['dig', 'chord', 'flag', 'flag-around'].map(type => ({type, cell: 65_024})),
		...['.', '1', '?'].map(mark => ({type: 'mark', cell: 0, mark})),
	].map((move, index) => ({move, time: index * 1000}));
	const log = moves.map(logEntry).join('');
	expect([isLog(log), movesIn(log)]).toEqual([true, moves]);
});

test.each(['z1@0 ', 'd1@0', 'd-1@0 ', 'd1@0.5 ', 'd1@0 junk', 'dd1@0 1@0 '])('%j is no log', text => {
	expect(isLog(text)).toBe(false);
});

test('a replay ends on the board of its game, whatever the rules were', () => {
	fc.assert(
		fc.property(anyGame, game => {
			expect(lastBoard(replayOf(game))).toEqual(game.board);
		}),
		{seed: 2, numRuns: repeats(200)},
	);
});

test('a replay keeps flags from before the deal, and a game that ran out of time is unfinished', () => {
	const flagged = playMove(newGame({...presets.expert, noGuess: false, timeLimit: 5}, 'seed'), {type: 'flag', cell: 1});
	const game = passTime(playMove(passTime(flagged.game, 400.4), {type: 'dig', cell: 0}).game, 9000);
	const replay = replayOf(game);
	expect(replay).toMatchObject({moves: [{time: 0}, {time: 400}], result: 'unfinished', elapsed: 5000});
	expect(lastBoard(replay)).toEqual(game.board);
});
