import {expect, test} from 'vitest';
import {clueAt, coveredBoard, withCover} from '../../source/board/board.js';
import {fieldWithMines} from '../../source/board/field.js';
import {uncover} from '../../source/board/reveal.js';
import {plainReach, plainVoice} from '../../source/board/rules/plain.js';
import {positionOf} from '../../source/solver/sums/position.js';

test('the board, the flood, the solver and the plain voice agree on every clue', () => {
	const size = {width: 3, height: 3};
	const {tiles, form} = plainVoice.read({...size, tiles: '.........'}, 4, plainReach.around(size, 4));
	for (let traps = 0; traps < 256; traps++) {
		const mines = tiles.filter((_, index) => traps & (1 << index));
		const covered = coveredBoard(fieldWithMines(size, mines));
		const board = withCover(covered, [4], 'o');
		const shown = [clueAt(board, 4), positionOf(board).clues[0].sum, plainVoice.measure(form, traps)];
		expect(shown).toEqual([mines.length, mines.length, mines.length]);
		expect(uncover(covered, [4]).opened.length).toBe(traps === 0 ? 9 : 1);
	}
});
