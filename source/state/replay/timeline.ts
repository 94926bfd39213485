import {neighboursOf} from '../../board/field.js';
import {applyMove} from '../../board/moves.js';
import {defaultRules} from '../../classic/game.js';
import {firstBoard, type Replay} from '../../classic/replay.js';

/** Every change that a replay makes to its cover, so that any step is reached without making a move. */
export type Timeline = {
	/** How many changes come before each step. */
	readonly starts: Uint32Array;
	readonly cells: Uint32Array;
	/** The cover's character before a change, exclusive-or the one after: the same change is its own undoing. */
	readonly flips: Uint8Array;
};

export function timelineOf(replay: Replay): Timeline {
	const [starts, cells, flips]: [number[], number[], number[]] = [[0], [], []];
	let before = firstBoard(replay);
	for (const {move} of replay.moves) {
		const {board, opened} = applyMove(before, move, defaultRules);
		for (const cell of new Set([move.cell, ...neighboursOf(replay.field, move.cell), ...opened])) {
			const flip = before.cover.charCodeAt(cell) ^ board.cover.charCodeAt(cell);
			if (flip === 0) continue;
			cells.push(cell);
			flips.push(flip);
		}
		starts.push(cells.length);
		before = board;
	}
	return {starts: Uint32Array.from(starts), cells: Uint32Array.from(cells), flips: Uint8Array.from(flips)};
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
