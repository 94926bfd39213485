import {plainClue} from './clue.js';
import {type Field, isFloor, isFogged, minesOf, weightAt, withCharacter} from './field.js';
import {areaOf, type Cell, cellsAround} from './grid.js';

/** A field, and how much of it the player has uncovered and marked. */
export type Board = {
	readonly field: Field;
	/**
	 * A character a cell: one of `covers`; "1" to "9", a flag that claims that weight; or "A" to "I", a proven flag
	 * of weight 1 to 9, which cannot be removed. Cells with no floor stay hidden.
	 */
	readonly cover: string;
};

export const covers = {hidden: '.', question: '?', flag: '1', open: 'o', blown: 'x'} as const;

const flagBase = 48;
const provenBase = 64;

export function coveredBoard(field: Field): Board {
	return {field, cover: covers.hidden.repeat(areaOf(field))};
}

export function withCover(board: Board, cells: Iterable<Cell>, character: string): Board {
	return {field: board.field, cover: withCharacter(board.cover, cells, character)};
}

export function isOpen({cover}: Board, cell: Cell): boolean {
	return cover[cell] === covers.open;
}

export function isProven({cover}: Board, cell: Cell): boolean {
	const code = cover.charCodeAt(cell);
	return code > provenBase && code <= provenBase + 9;
}

/** The weight that the flag on a cell claims, or 0 where there is none. */
export function flagAt(board: Board, cell: Cell): number {
	const code = board.cover.charCodeAt(cell);
	if (code > flagBase && code <= flagBase + 9) return code - flagBase;
	return isProven(board, cell) ? code - provenBase : 0;
}

/** Floor that is neither open nor flagged. */
export function isUnsettled(board: Board, cell: Cell): boolean {
	const cover = board.cover[cell];
	return (cover === covers.hidden || cover === covers.question) && isFloor(board.field, cell);
}

/** Puts a proven flag on each of these mines or monsters. */
export function withProvenFlags(board: Board, cells: readonly Cell[]): Board {
	return cells.reduce(
		(flagged, cell) => withCover(flagged, [cell], String.fromCharCode(provenBase + weightAt(board.field, cell))),
		board,
	);
}

/** An open monster is a slain one, and counts no more. */
function livingWeightAt(board: Board, cell: Cell): number {
	return isOpen(board, cell) ? 0 : weightAt(board.field, cell);
}

/** The weight still hidden among these cells: what a clue or a total that counts them shows. */
export function livingWeight(board: Board, cells: readonly Cell[]): number {
	return plainClue(board, livingWeightAt, cells);
}

/** The number that a cell shows: none where it is hidden or fogged. */
export function clueAt(board: Board, cell: Cell): number | undefined {
	if (!isOpen(board, cell) || isFogged(board.field, cell)) return undefined;
	return livingWeight(board, cellsAround(board.field, cell, board.field.neighbours));
}

export function flagsOf(board: Board): Cell[] {
	return Array.from(board.cover.matchAll(/[1-9A-I]/g), match => match.index);
}

export function blownCells(board: Board): Cell[] {
	return Array.from(board.cover.matchAll(/x/g), match => match.index);
}

/** Mines, traps and monsters that are not slain. */
export function livingMines(board: Board): Cell[] {
	return minesOf(board.field).filter(cell => !isOpen(board, cell));
}

/** The board as it was just before the fatal move, which opens nothing else. */
export function beforeBlast(board: Board): Board {
	return withCover(board, blownCells(board), covers.hidden);
}
