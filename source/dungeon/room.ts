import {type Board, covers, isOpen, livingMines, withProvenFlags} from '../board/board.js';
import type {Cell} from '../board/grid.js';
import {randomFrom} from '../board/random.js';
import {routed} from './lair.js';
import {kindAt, type Plan, patternAt} from './plan.js';
import type {RoomKind} from './rooms/kind.js';
import type {Dungeon} from './settings.js';
import type {DealtRoom, Site} from './shell.js';

/** One floor of one dungeon. */
export type Level = Dungeon & {readonly depth: number; readonly plan: Plan};

/** A room in play. */
export type Room = DealtRoom & {
	/** Its cell on the plan. */
	readonly at: Cell;
	/** The next trap or harmful fight in this room does no harm. */
	readonly isWarded: boolean;
	/** A full but wrong set of flags has stood here, so flags no longer clear it. */
	readonly flagTrySpent: boolean;
};

/** Each room draws on a stream of its own, so that the route taken changes nothing. */
export function siteOf({seed, traps, depth, plan}: Level, at: Cell): Site {
	const random = randomFrom(seed, 'room', depth, at);
	const {least, most} = kindAt(plan, at).runes ?? {least: 0, most: 0};
	return {depth, traps, pattern: patternAt(plan, at), runes: least + random.below(most - least + 1), random};
}

export function dealRoom(level: Level, at: Cell): Room {
	return {...kindAt(level.plan, at).deal(siteOf(level, at)), at, isWarded: false, flagTrySpent: false};
}

/** A board as clearing leaves it: all open, with the traps flagged and the monsters fled. */
export function clearedBoard(board: Board, kind: RoomKind): Board {
	if (kind.monsters) return routed(board, []);
	const {field} = board;
	const cover = [...field.tiles].map(tile => (tile === '.' ? covers.open : covers.hidden)).join('');
	return withProvenFlags({field, cover}, livingMines(board));
}

export function openedSince(before: Board, after: Board): Cell[] {
	return [...after.cover].flatMap((_, cell) => (isOpen(after, cell) && !isOpen(before, cell) ? [cell] : []));
}
