import {cutShort, runViewerOf} from '../app/replay/state/run-viewer.js';
import {runTranscriptOf} from '../app/replay/views/run-transcript.js';
import {transcriptOf} from '../app/replay/views/transcript.js';
import type {AnyReplay} from '../formats/index.js';
import type {Replay} from '../game/replay.js';
import {reviewOf} from '../modes/coach/analysis/review.js';
import {reportLines} from '../modes/coach/views/report.js';
import {withLogPlayed} from '../storage/migrations/old-replays.js';
import {boardLines} from './board-lines.js';
import {endlessPaper} from './excerpt.js';

// No key waits in the line mode, so the review is made here and now.

export function replayLines(replay: AnyReplay): string[] {
	if ('frames' in replay && replay.log) {
		const {frames, isWhole} = withLogPlayed({...replay, log: replay.log});
		return [...replayLines({frames}), ...(isWhole ? [] : [cutShort])];
	}
	const {moves, board, result} =
		'frames' in replay ? runTranscriptOf(runViewerOf(replay)) : transcriptOf(replay, reviewOf(replay));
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
