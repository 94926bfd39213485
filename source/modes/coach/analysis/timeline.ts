import {piecesOf} from '../../../board/bbbv.js';
import {type Board, covers} from '../../../board/board.js';
import {movesIn} from '../../../game/move-log.js';
import {Stepper} from '../../../game/stepper.js';

/** Every change that a replay makes to its cover, so that any step is reached without making a move. */
export type Timeline = {
	/** How many changes come before each step. */
	readonly starts: Uint32Array;
	readonly cells: Uint32Array;
	/** The cover's character before a change, exclusive-or the one after: the same change is its own undoing. */
	readonly flips: Uint8Array;
	/** The 3BV that is solved at each step, and that of the whole board. */
	readonly solved: Uint32Array;
	readonly bbbv: number;
};

/** The moves come as the text of a log, which crosses to a thread far sooner than thousands of objects. */
export function timelineOf({board, log}: {readonly board: Board; readonly log: string}): Timeline {
	const [starts, cells, flips]: [number[], number[], number[]] = [[0], [], []];
	const openAt = Array.from(board.cover, cover => (cover === covers.open ? 0 : Number.POSITIVE_INFINITY));
	const stepper = new Stepper(board);
	for (const {move} of movesIn(log)) {
		for (const [cell, before, after] of stepper.make(move)) {
			cells.push(cell);
			flips.push(before ^ after);
			if (after === covers.open.charCodeAt(0)) openAt[cell] = starts.length;
		}
		starts.push(cells.length);
	}
	const {openings, loneNumbers} = piecesOf(board.field);
	const solved = new Uint32Array(starts.length);
	for (const piece of [...openings, ...loneNumbers.map(cell => [cell])]) {
		const step = piece.reduce((last, cell) => Math.max(last, openAt[cell]!), 0);
		if (step < solved.length) solved[step]!++;
	}
	for (let step = 1; step < solved.length; step++) solved[step]! += solved[step - 1]!;
	const changes = {starts: Uint32Array.from(starts), cells: Uint32Array.from(cells), flips: Uint8Array.from(flips)};
	return {...changes, solved, bbbv: openings.length + loneNumbers.length};
}

/** The cover at step `to`, from the one at step `from`. */
export function coverAt({starts, cells, flips}: Timeline, cover: string, from: number, to: number): string {
	const bytes = Buffer.from(cover, 'latin1');
	const end = starts[Math.max(from, to)] as number;
	for (let change = starts[Math.min(from, to)] as number; change < end; change++) {
		const cell = cells[change] as number;
		bytes[cell] = (bytes[cell] as number) ^ (flips[change] as number);
	}
	return bytes.toString('latin1');
}
