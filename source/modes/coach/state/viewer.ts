import type {WithOdds} from '../../../app/odds.js';
import {type Player, playerOf} from '../../../app/replay/state/player.js';
import type {Board} from '../../../board/board.js';
import {areaOf, type Cell, centreOf} from '../../../board/grid.js';
import {boardAfter, firstBoard, type Replay} from '../../../game/replay.js';
import type {Hint} from '../../../solver/sums/explain/hint.js';
import type {Speed} from '../analysis/speed.js';
import {coverAt, type Timeline} from '../analysis/timeline.js';
import type {Reviewed} from './jobs.js';

export type Viewer = Player &
	WithOdds & {
		readonly replay: Replay;
		/** Until it has been worked out, only the steps near the start or the present one can be shown. */
		readonly timeline?: Timeline | undefined;
		readonly review?: Reviewed | undefined;
		readonly isReviewSought?: boolean;
		/** Its stops are then those of `speedStudy`, and not of the review. */
		readonly isSpeed?: boolean | undefined;
		readonly isSpeedSought?: boolean;
		readonly speedStudy?: Speed | undefined;
		/** Set while the review is stepped through: 0 for its summary, and from 1 its moments. */
		readonly stop?: number | undefined;
		/** Shown for as long as the board is at this step. */
		readonly hint?: (Hint & {readonly step: number}) | undefined;
		/** How many moves have been made on `board`. It differs from `wanted` only while it waits for the timeline. */
		readonly step: number;
		readonly board: Board;
		readonly cursor: Cell;
	};

/** Cells of boards that a key may copy in making moves by itself. */
const seekBudget = 2_000_000;

export function viewerOf(replay: Replay): Viewer {
	const cursor = replay.moves[0]?.move.cell ?? centreOf(replay.field);
	const times = replay.moves.map(({time}) => time);
	return {...playerOf(times, replay.elapsed), replay, step: 0, board: firstBoard(replay), cursor};
}

/** The board after so many moves, if it can be had at once. */
function boardAt({replay, timeline, board, step}: Viewer, wanted: number): Board | undefined {
	const {field, moves} = replay;
	if (timeline) return {field, cover: coverAt(timeline, board.cover, step, wanted)};
	const [from, start] = wanted >= step ? [step, board] : [0, firstBoard(replay)];
	if ((wanted - from) * areaOf(field) > seekBudget) return undefined;
	return moves.slice(from, wanted).reduce((before, {move}) => boardAfter(before, move), start);
}

export function atWantedStep(viewer: Viewer): Viewer {
	const {replay, wanted, step, cursor} = viewer;
	const board = wanted === step ? undefined : boardAt(viewer, wanted);
	return board ? {...viewer, step: wanted, board, cursor: replay.moves[wanted - 1]?.move.cell ?? cursor} : viewer;
}
