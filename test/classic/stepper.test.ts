import {expect, test} from 'vitest';
import {coveredBoard} from '../../source/board/board.js';
import {layMines} from '../../source/board/lay.js';
import {randomFrom} from '../../source/board/random.js';
import {boardAfter} from '../../source/game/replay.js';
import {Stepper} from '../../source/game/stepper.js';

const types = ['dig', 'dig', 'chord', 'chord', 'flag', 'flag-around'];

test('a stepper changes a board as whole moves do, and reports each change', () => {
	for (let seed = 0; seed < 30; seed++) {
		const random = randomFrom(`stepper ${seed}`);
		const [width, height] = [3 + random.below(10), 3 + random.below(10)];
		const mines = 1 + random.below(Math.floor((width * height) / 4));
		let board = coveredBoard(layMines({width, height, mines}, 0, random));
		const stepper = new Stepper(board);
		const reported = Buffer.from(board.cover);
		for (let step = 0; step < 80; step++) {
			const move = {type: types[random.below(types.length)], cell: random.below(width * height)};
			for (const [cell, before, after] of stepper.make(move)) reported[cell] ^= before ^ after;
			board = boardAfter(board, move);
			expect([stepper.board.cover, String(reported)]).toEqual([board.cover, board.cover]);
		}
	}
});
