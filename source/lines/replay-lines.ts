import type {Replay} from '../classic/replay.js';
import {viewerAtEnd} from '../state/replay/review.js';
import {transcriptOf} from '../views/replay/transcript.js';
import {boardLines} from './board-lines.js';
import {endlessPaper} from './excerpt.js';

export function replayLines(replay: Replay): string[] {
	const {moves, board, result} = transcriptOf(viewerAtEnd(replay));
	return [...moves, ...boardLines(board, endlessPaper), result];
}
