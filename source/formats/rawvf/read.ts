import {type Board, coveredBoard, isOpen} from '../../board/board.js';
import {minesOf} from '../../board/field.js';
import {areaOf, type Cell} from '../../board/grid.js';
import {applyMove, type Mark, type Move} from '../../board/moves.js';
import {outcomeOf} from '../../board/outcome.js';
import type {TimedMove} from '../../classic/move-log.js';
import type {Replay} from '../../classic/replay.js';
import {linesIn} from '../lines.js';
import {resultOf} from '../playback.js';
import {buttonFollower, eventOn, type Gesture} from './events.js';
import {type Header, readHeader} from './header.js';

function moveFor(gesture: Gesture, cell: Cell, board: Board, {superClick, superFlag}: Header): Move {
	if (gesture === 'right') return {type: superFlag && isOpen(board, cell) ? 'flag-around' : 'flag', cell};
	return {type: gesture === 'chord' || (superClick && isOpen(board, cell)) ? 'chord' : 'dig', cell};
}

/** Plays the clicks through our own rules, and keeps those that changed the board. */
export function readRawvf(text: string): Replay {
	const lines = linesIn(text);
	const header = readHeader(lines);
	const {field} = header;
	const gestureOf = buttonFollower();
	const moves: TimedMove[] = [];
	let {questionMarks} = header;
	let board = coveredBoard(field);
	let elapsed = 0;
	// Counted down, because a look over the whole board after each move would slow the reading of large ones.
	let safeLeft = areaOf(field) - minesOf(field).length;

	for (const line of lines) {
		const event = eventOn(line, header);
		if (!event) continue;
		elapsed = Math.max(elapsed, event.time);
		if (event.code === 'mt') questionMarks = !questionMarks;
		const gesture = gestureOf(event.code);
		const {cell} = event;
		if (gesture === undefined || cell === undefined) continue;

		const move = moveFor(gesture, cell, board, header);
		const result = applyMove(board, move, {questionMarks});
		if (result.refusal !== undefined) continue;
		board = result.board;
		moves.push({
			time: elapsed,
			move: move.type === 'flag' ? {type: 'mark', cell, mark: board.cover[cell] as Mark} : move,
		});
		safeLeft -= result.opened.length;
		if (safeLeft === 0 || result.struck.length > 0) break;
	}
	return {field, moves, result: resultOf(outcomeOf(board, false)), elapsed};
}
