import {isProven, withProvenFlags} from '../../../../board/board.js';
import {uncover} from '../../../../board/reveal.js';
import {provenMoves, singleClue} from '../encounters/logic.js';
import {isMastered} from '../encounters/ranks.js';
import type {Ability} from '../model/ability.js';

export const sweep: Ability = {
	id: 'sweep',
	name: 'Sweep',
	// At 1, the charge that a room gives back would pay for it every time.
	cost: 2,
	description: 'Makes every move that a single clue proves.',
	aim: 'none',
	use({board: before, kind}) {
		let board = before;
		do {
			const {digs, dangers} = provenMoves(board, singleClue);
			const unflagged = dangers.filter(cell => !isProven(board, cell));
			if (digs.length + unflagged.length === 0) break;
			board = uncover(withProvenFlags(board, unflagged), digs).board;
		} while (!(kind.monsters && isMastered(board)));
		if (board === before) return 'No single clue proves a move here.';
		return {board, event: {type: 'swept'}};
	},
};
