import type {InLineMode} from '../../app/mode.js';
import type {Replay} from '../../game/replay.js';
import {reviewOf} from './analysis/review.js';
import {bestBeside, speedOf} from './analysis/speed.js';
import {storedGame} from './state/reviewing.js';
import {rankingLines, reportLines} from './views/report.js';
import {speedLines} from './views/speed.js';
import {transcriptOf} from './views/transcript.js';

// No key waits in the line mode, so the review is made here and now.

function reviewLines(replay: Replay): string[] {
	const review = reviewOf(replay);
	const move = (review.moments[0]?.step ?? 0) + 1;
	return [
		...reportLines(replay, review),
		`Type play from ${Math.min(move, replay.moves.length)}, or any other move, to take the game up there; or speed, for your pace.`,
	];
}

export const lines: InLineMode = {
	help: ['drill, drill 1-2-1: practise patterns and your own mistakes. patterns: pick one. sprint: a timed minute.'],
	transcript: replay => transcriptOf(replay, reviewOf(replay)),
	review: reviewLines,
	speed: (replay, {classic}, stored) => [
		...speedLines(speedOf(replay, storedGame(stored, bestBeside(classic, replay)))),
		...rankingLines(reviewOf(replay)),
	],
};
