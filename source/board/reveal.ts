import {type Board, covers} from './board.js';
import {isFloor, isFogged, packLayer, unpackLayer, weightAt} from './field.js';
import {type Cell, cellsAround} from './grid.js';

export type Uncovered = {readonly board: Board; readonly opened: readonly Cell[]};

const [open, hidden, question] = unpackLayer(covers.open + covers.hidden + covers.question);

/**
 * Opens these cells whatever is on or under them (a monster opened is slain), then floods out from every clue of 0.
 * The flood leaves flags standing, even wrong ones.
 */
export function uncover(board: Board, cells: readonly Cell[]): Uncovered {
	const {field} = board;
	const cover = unpackLayer(board.cover);
	const opened: Cell[] = [];
	const pending: Cell[] = [];
	const openCell = (cell: Cell): void => {
		cover[cell] = open as number;
		opened.push(cell);
		pending.push(cell);
	};
	const isLiving = (cell: Cell): boolean => cover[cell] !== open && weightAt(field, cell) > 0;

	for (const cell of cells) {
		if (cover[cell] === open || !isFloor(field, cell)) continue;
		openCell(cell);
		// A slain monster lowers the clues around it, which may start a flood of their own.
		if (weightAt(field, cell) > 0) {
			pending.push(...cellsAround(field, cell, field.neighbours).filter(other => cover[other] === open));
		}
	}

	for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
		const around = cellsAround(field, cell, field.neighbours);
		if (around.some(isLiving) || isFogged(field, cell)) continue;
		for (const other of around) {
			if ((cover[other] === hidden || cover[other] === question) && isFloor(field, other)) openCell(other);
		}
	}

	return {board: {field, cover: packLayer(cover)}, opened};
}
