import type {Board} from '../board/board.js';
import type {Outcome} from '../board/outcome.js';
import {boardAfter, firstBoard, type Replay} from '../classic/replay.js';

export function lastBoard(replay: Replay): Board {
	return replay.moves.reduce((board, {move}) => boardAfter(board, move), firstBoard(replay));
}

export function resultOf(outcome: Outcome): Replay['result'] {
	if (outcome === 'cleared') return 'won';
	return outcome === 'blown' ? 'lost' : 'unfinished';
}
