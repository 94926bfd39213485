import type {Board} from '../../board/board.js';
import type {Cell} from '../../board/grid.js';
import {namedHintFor} from '../../modes/coach/analysis/proof.js';
import type {Hint} from '../../solver/sums/explain/hint.js';
import {type Odds, oddsOf} from '../../solver/sums/odds/odds.js';
import {positionOf} from '../../solver/sums/position.js';

// These take a board, which is two strings and quick to hand over. Reading a position from it is part of the work.

export function hint({board, near}: {readonly board: Board; readonly near: Cell}): Hint {
	return namedHintFor(positionOf(board), near);
}

export function odds({board}: {readonly board: Board}): Odds {
	return oddsOf(positionOf(board));
}
