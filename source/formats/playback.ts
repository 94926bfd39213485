import type {Board} from '../board/board.js';
import type {Outcome} from '../board/outcome.js';
import {firstBoard, type Replay} from '../game/replay.js';
import {Stepper} from '../game/stepper.js';

export function lastBoard(replay: Replay): Board {
	const stepper = new Stepper(firstBoard(replay));
	for (const {move} of replay.moves) stepper.make(move);
	return stepper.board;
}

export function resultOf(outcome: Outcome): Replay['result'] {
	if (outcome === 'cleared') return 'won';
	return outcome === 'blown' ? 'lost' : 'unfinished';
}
