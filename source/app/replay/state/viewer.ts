import type {Board} from '../../../board/board.js';
import {areaOf, type Cell, centreOf, clamp} from '../../../board/grid.js';
import {boardAfter, firstBoard, type Replay} from '../../../game/replay.js';
import type {Reviewed} from '../../../modes/coach/state/jobs.js';
import type {Hint} from '../../../solver/sums/explain/hint.js';
import type {WithOdds} from '../../odds.js';
import {coverAt, type Timeline} from './timeline.js';

export type Viewer = WithOdds & {
	readonly replay: Replay;
	/** Until it has been worked out, only the steps near the start or the present one can be shown. */
	readonly timeline?: Timeline | undefined;
	readonly review?: Reviewed | undefined;
	readonly isReviewSought?: boolean;
	/** Set while the review is stepped through: 0 for its summary, and from 1 its moments. */
	readonly stop?: number | undefined;
	/** Shown for as long as the board is at this step. */
	readonly hint?: (Hint & {readonly step: number}) | undefined;
	/** How many moves have been made on `board`. */
	readonly step: number;
	/** The step that was asked for. It is ahead of `step` or behind it only while it waits for the timeline. */
	readonly wanted: number;
	readonly board: Board;
	readonly cursor: Cell;
	readonly time: number;
	readonly speed: number;
	readonly isPlaying: boolean;
};

declare module '../../app-state.js' {
	interface Screens {
		replay: Viewer;
	}
}

/** Cells of boards that a key may copy in making moves by itself. */
const seekBudget = 2_000_000;

export function viewerOf(replay: Replay): Viewer {
	const cursor = replay.moves[0]?.move.cell ?? centreOf(replay.field);
	return {
		replay,
		step: 0,
		wanted: 0,
		board: firstBoard(replay),
		cursor,
		time: 0,
		speed: 1,
		isPlaying: true,
	};
}

/** The board after so many moves, if it can be had at once. */
function boardAt({replay, timeline, board, step}: Viewer, wanted: number): Board | undefined {
	const {field, moves} = replay;
	if (timeline) return {field, cover: coverAt(timeline, board.cover, step, wanted)};
	const [from, start] = wanted >= step ? [step, board] : [0, firstBoard(replay)];
	if ((wanted - from) * areaOf(field) > seekBudget) return undefined;
	return moves.slice(from, wanted).reduce((before, {move}) => boardAfter(before, move), start);
}

export function atStep(viewer: Viewer, step: number): Viewer {
	const {moves} = viewer.replay;
	const wanted = clamp(step, 0, moves.length);
	const board = wanted === viewer.step ? undefined : boardAt(viewer, wanted);
	if (!board) return {...viewer, wanted};
	return {...viewer, wanted, step: wanted, board, cursor: moves[wanted - 1]?.move.cell ?? viewer.cursor};
}

export function atTime(viewer: Viewer, wanted: number): Viewer {
	const {moves, elapsed} = viewer.replay;
	const time = clamp(wanted, 0, elapsed);
	const step = time >= elapsed ? moves.length : moves.findLastIndex(move => move.time <= time) + 1;
	return {...atStep(viewer, step), time, isPlaying: viewer.isPlaying && time < elapsed};
}

export function pausedAt(viewer: Viewer, step: number): Viewer {
	const moved = atStep(viewer, step);
	return {...moved, time: moved.replay.moves[moved.wanted - 1]?.time ?? 0, isPlaying: false};
}
