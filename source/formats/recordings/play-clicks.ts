import {type Board, coveredBoard, isOpen} from '../../board/board.js';
import {type Field, minesOf} from '../../board/field.js';
import {areaOf, type Cell} from '../../board/grid.js';
import {applyMove, type Mark, type Move} from '../../board/moves.js';
import {outcomeOf} from '../../board/outcome.js';
import type {TimedMove, WastedClick} from '../../game/move-log.js';
import type {Replay} from '../../game/replay.js';
import {printable} from '../../text/printable.js';
import type {Content} from '../format.js';
import {resultOf} from '../playback.js';
import {buttonFollower, type Gesture, gathered, type MouseEvent} from './buttons.js';

export type ClickRules = {
	readonly questionMarks: boolean;
	/** A left click on a number chords. */
	readonly superClick?: boolean;
	/** A right click on a number flags around it. */
	readonly superFlag?: boolean;
};

const longestName = 40;

function moveFor(gesture: Gesture, cell: Cell, board: Board, {superClick, superFlag}: ClickRules): Move {
	if (gesture === 'right') return {type: superFlag && isOpen(board, cell) ? 'flag-around' : 'flag', cell};
	return {type: gesture === 'chord' || (superClick && isOpen(board, cell)) ? 'chord' : 'dig', cell};
}

/** Plays the clicks through our own rules, up to the one that ends the game. */
export function playClicks(field: Field, events: Iterable<MouseEvent>, rules: ClickRules): Replay {
	const gestureOf = buttonFollower();
	const moves: TimedMove[] = [];
	const wasted: WastedClick[] = [];
	const path: {time: number; cell: Cell}[] = [];
	let hasMoved = false;
	let {questionMarks} = rules;
	let board = coveredBoard(field);
	let elapsed = 0;
	// Counted down, because a look over the whole board after each move would slow the reading of large ones.
	let safeLeft = areaOf(field) - minesOf(field).length;
	let isIdleRightHeld = false;

	for (const {time, code, cell} of gathered(events)) {
		elapsed = Math.max(elapsed, time);
		if (cell !== undefined && cell !== path.at(-1)?.cell) {
			path.push({time: elapsed, cell});
			hasMoved ||= code === 'mv' && path.length > 1;
		}
		if (code === 'mt') questionMarks = !questionMarks;
		// A right press that flags nothing, and is joined by the left, is half of a chord and no click of its own.
		if (isIdleRightHeld && code === 'lc') wasted.pop();
		if (code !== 'mv') isIdleRightHeld = false;
		const gesture = gestureOf(code);
		if (gesture === undefined || cell === undefined) continue;

		const move = moveFor(gesture, cell, board, rules);
		const result = applyMove(board, move, {questionMarks});
		if (result.refusal !== undefined) {
			wasted.push({time: elapsed, move, before: moves.length});
			isIdleRightHeld = code === 'rc';
			continue;
		}
		board = result.board;
		moves.push({
			time: elapsed,
			move: move.type === 'flag' ? {type: 'mark', cell, mark: board.cover[cell] as Mark} : move,
		});
		safeLeft -= result.opened.length;
		if (safeLeft === 0 || result.struck.length > 0) break;
	}
	const result = resultOf(outcomeOf(board, false));
	return {field, moves, wasted: wasted.length > 0 ? wasted : undefined, ...(hasMoved && {path}), result, elapsed};
}

export function recordingOf(replay: Replay, name = ''): Content {
	const player = printable(name.replaceAll('\0', '').trim().slice(0, longestName));
	return {kind: 'recording', replay, player: player || undefined};
}
