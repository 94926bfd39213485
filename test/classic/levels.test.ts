import {expect, test} from 'vitest';
import {coveredBoard, flagsOf} from '../../source/board/board.js';
import {uncover} from '../../source/board/reveal.js';
import {dealField} from '../../source/game/deal.js';
import {newGame, playMove} from '../../source/game/game.js';
import {levels, presets} from '../../source/game/setup.js';
import {solveBoard} from '../../source/solver/sums/deduce/solve.js';

test.each(levels)('a board of level %i is won by that reasoning, and by none below it', level => {
	for (let seed = 0; seed < 5; seed++) {
		const field = dealField({...presets.beginner, noGuess: true, level}, `${seed}`, 40);
		const wins = maxGrade => {
			const {solved, board} = solveBoard(uncover(coveredBoard(field), [40]).board, {maxGrade});
			return solved || flagsOf(board).length === 10;
		};
		expect(levels.find(wins)).toBe(level);
	}
});

test('a board too bare for its level is refused, and says why', () => {
	const game = newGame({width: 4, height: 2, mines: 2, noGuess: true, level: 3}, 'bare');
	expect(playMove(game, {type: 'dig', cell: 0}).refusal).toMatch(/^No board of level 3 was found/);
});
