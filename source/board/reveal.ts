import {type Board, covers} from './board.js';
import {plainClue} from './clue.js';
import {isFloor, isFogged, packLayer, unpackLayer, weightAt} from './field.js';
import {type Cell, cellsAround, type Point} from './grid.js';

type Uncovered = {readonly board: Board; readonly opened: readonly Cell[]};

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

	for (const cell of cells) {
		if (cover[cell] === open || !isFloor(field, cell)) continue;
		openCell(cell);
		// A slain monster lowers the clues around it, which may start a flood of their own.
		if (weightAt(field, cell) > 0) {
			pending.push(...cellsAround(field, cell, field.neighbours).filter(other => cover[other] === open));
		}
	}

	// This loop can visit 65,000 cells before the engine has warmed to it, so it allocates nothing.
	const {width, height, neighbours} = field;
	const unopened = new Int32Array(neighbours.length);
	for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
		if (isFogged(field, cell)) continue;
		const x = cell % width;
		const y = (cell - x) / width;
		let count = 0;
		for (let index = 0; index < neighbours.length; index++) {
			const offset = neighbours[index] as Point;
			const otherX = x + offset[0];
			const otherY = y + offset[1];
			const other = otherY * width + otherX;
			if (otherX < 0 || otherY < 0 || otherX >= width || otherY >= height || cover[other] === open) continue;
			unopened[count++] = other;
		}
		if (plainClue(field, weightAt, unopened, 0, count) > 0) continue;
		for (let index = 0; index < count; index++) {
			const other = unopened[index] as Cell;
			if ((cover[other] === hidden || cover[other] === question) && isFloor(field, other)) openCell(other);
		}
	}

	return {board: {field, cover: packLayer(cover)}, opened};
}
