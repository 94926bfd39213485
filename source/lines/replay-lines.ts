import {transcriptOf} from '../app/replay/views/transcript.js';
import type {Replay} from '../game/replay.js';
import {reviewOf} from '../modes/coach/analysis/review.js';
import {reportLines} from '../modes/coach/views/report.js';
import {boardLines} from './board-lines.js';
import {endlessPaper} from './excerpt.js';

// No key waits in the line mode, so the review is made here and now.

export function replayLines(replay: Replay): string[] {
	const {moves, board, result} = transcriptOf(replay, reviewOf(replay));
	return [...moves, ...boardLines(board, endlessPaper), result];
}

export function reviewLines(replay: Replay): string[] {
	const review = reviewOf(replay);
	const move = (review.moments[0]?.step ?? 0) + 1;
	return [
		...reportLines(replay, review),
		`Type play from ${Math.min(move, replay.moves.length)}, or any other move, to take the game up there.`,
	];
}
