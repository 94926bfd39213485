import {type Board, clueAt, covers, flagAt, isOpen, isProven} from './board.js';
import {isFloor, isFogged, weightAt} from './field.js';
import type {Cell} from './grid.js';

export type TileSight = {
	readonly state: 'rock' | 'hidden' | 'open' | 'blown';
	readonly clue?: number | undefined;
	readonly isFogged?: boolean;
	/** The weight that a flag on it claims. */
	readonly flag?: number;
	readonly isProven?: boolean;
	readonly isQuestioned?: boolean;
	/** What lies there, only where that is on show: a slain monster, a proven flag, or any danger at the end. */
	readonly weight?: number;
};

/** What one tile shows. */
export function tileSightOf(board: Board, cell: Cell, showsDangers: boolean): TileSight {
	const {field, cover} = board;
	if (!isFloor(field, cell)) return {state: 'rock'};
	const weight = showsDangers || isOpen(board, cell) || isProven(board, cell) ? weightAt(field, cell) : 0;
	const shown = weight > 0 && {weight};
	if (isOpen(board, cell)) return {state: 'open', clue: clueAt(board, cell), isFogged: isFogged(field, cell), ...shown};
	const flag = flagAt(board, cell);
	return {
		state: cover[cell] === covers.blown ? 'blown' : 'hidden',
		...(flag > 0 && {flag, isProven: isProven(board, cell)}),
		...(cover[cell] === covers.question && {isQuestioned: true}),
		...shown,
	};
}
