import {type Board, isOpen} from '../../../../board/board.js';
import type {Cell} from '../../../../board/grid.js';
import type {Random} from '../../../../board/random.js';
import type {Door, DoorPattern} from '../../../../run/sides.js';
import type {Budgets} from '../dealer/budgets.js';

/** What a kind is told of the room that it has to deal. */
export type Site = {
	readonly depth: number;
	/** The setting: the percentage of trapped tiles on the first floor. */
	readonly traps: number;
	readonly pattern: DoorPattern;
	/** The number of runes that its door promises. */
	readonly runes: number;
	readonly random: Random;
	readonly budgets: Budgets;
};

/** A room as the rogue first finds it. */
export type DealtRoom = {
	readonly board: Board;
	readonly doors: readonly Door[];
	readonly runes: readonly Cell[];
};

/** A room in play. */
export type Room = DealtRoom & {
	/** Its cell on the plan. */
	readonly at: Cell;
	readonly isWarded: boolean;
	/** A full but wrong set of flags has stood here, so flags no longer clear it. */
	readonly flagTrySpent: boolean;
};

export function openedSince(before: Board, after: Board): Cell[] {
	return [...after.cover].flatMap((_, cell) => (isOpen(after, cell) && !isOpen(before, cell) ? [cell] : []));
}
