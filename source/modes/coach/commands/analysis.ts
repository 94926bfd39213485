import {type Difficulty, difficultyOf} from '../../../board/bbbv.js';
import {type Board, beforeBlast, coveredBoard, covers} from '../../../board/board.js';
import {minesOf} from '../../../board/field.js';
import type {Cell} from '../../../board/grid.js';
import type {Layout} from '../../../board/lay.js';
import {outcomeOf} from '../../../board/outcome.js';
import {uncover} from '../../../board/reveal.js';
import type {Content} from '../../../formats/format.js';
import {onlyWatched} from '../../../formats/index.js';
import type {Replay} from '../../../game/replay.js';
import {type Position, positionFromNumbers, positionOf} from '../../../solver/sums/position.js';
import {type Review, reviewOf} from '../analysis/review.js';

/** What can be said of an input, whatever its format. */
export type Analysis = Layout & {
	/** Where the mines are known. */
	readonly known?: (Difficulty & {readonly board: Board}) | undefined;
	readonly start?: Cell | undefined;
	/** Where there is a move to find: in a lost game, just before the fatal one. */
	readonly position?: Position | undefined;
	readonly replay?: Replay;
	readonly review?: Review;
};

function analysisOfBoard(board: Board, isInPlay = board.cover.includes(covers.open)): Analysis {
	const {field} = board;
	const hasMoveLeft = isInPlay && outcomeOf(board, false) !== 'cleared';
	return {
		width: field.width,
		height: field.height,
		mines: minesOf(field).length,
		known: {board, ...difficultyOf(field)},
		position: hasMoveLeft ? positionOf(beforeBlast(board)) : undefined,
	};
}

export function analysisOf(content: Exclude<Content, {kind: 'rooms'}>): Analysis {
	switch (content.kind) {
		case 'board': {
			const {field, start} = content;
			const opened = start !== undefined && field.tiles[start] === '.' ? [start] : [];
			return {...analysisOfBoard(uncover(coveredBoard(field), opened).board), start};
		}
		case 'game': {
			const {board, seed, setup, start, status} = content.game;
			if (seed !== undefined) return {width: setup.width, height: setup.height, mines: setup.mines};
			return {...analysisOfBoard(board, status !== 'won'), start};
		}
		case 'position': {
			const {size, mines = 0, numbers, flags, board} = content;
			const known = board && analysisOfBoard(board, false).known;
			return {...size, mines, known, position: positionFromNumbers(size, mines, numbers, flags)};
		}
		case 'run-replay':
			throw onlyWatched();
		case 'recording': {
			const {replay} = content;
			const review = reviewOf(replay);
			const board = {field: replay.field, cover: review.lastCover};
			return {...analysisOfBoard(board, replay.result === 'won' ? false : undefined), replay, review};
		}
	}
}
