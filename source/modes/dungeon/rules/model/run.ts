import {type Board, isOpen} from '../../../../board/board.js';
import type {Cell} from '../../../../board/grid.js';
import {roomsBehind} from '../../../../run/floors/known.js';
import {type Plan, roomsOf} from '../../../../run/floors/plan.js';
import type {Dungeon} from '../../../../run/settings.js';
import type {Door} from '../../../../run/sides.js';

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

export const runStatuses = ['alive', 'dead', 'abandoned'] as const;
type RunStatus = (typeof runStatuses)[number];

/** How much the rogue knows of a room. A foreseen or entered room shows its kind and all its doors. */
export const explored = {not: '.', foreseen: 'f', entered: 'e', cleared: 'c'} as const;

/** A choice of gifts that waits for an answer. */
export type GiftChoice = {
	/** Ids of abilities and boons. */
	readonly offers: readonly string[];
	/** How many more choices follow this one. */
	readonly more: number;
};

/** Everything from which a floor follows. */
export type Floor = Dungeon & {readonly depth: number};

/** A floor that has been laid. */
export type LaidFloor = Floor & {readonly plan: Plan};

/** All of a run, as JSON-shaped data. Read it through sight/, and change it through `playRun`. */
export type Run = LaidFloor & {
	readonly id: string;
	/** The UTC date, for a daily dungeon. */
	readonly daily?: string | undefined;
	/** A character a cell of the plan: one of `explored`. */
	readonly exploration: string;
	/** The room in which the rogue stands. */
	readonly room: Room;
	/** Rooms that were left unfinished. Of a cleared room nothing is kept: it is dealt again when it is revisited. */
	readonly unfinished: readonly Room[];
	readonly status: RunStatus;
	/** Holding the amulet makes a run a victory, however it ends. */
	readonly hasAmulet: boolean;
	readonly score: number;
	readonly roomsCleared: number;
	readonly hearts: number;
	readonly charges: number;
	readonly maxCharges: number;
	/** Ids by slot, from 0. The first is never replaced. */
	readonly abilities: readonly string[];
	/** While this is present, the only moves are to choose, to decline and to abandon the run. */
	readonly choice?: GiftChoice | undefined;
	/** Ids of the kinds and abilities that have been explained in this run. */
	readonly met: readonly string[];
	/** How the run ended, such as "a trap in a hall" or "a troll in a lair". */
	readonly cause?: string | undefined;
	/** The floor on which it began. */
	readonly origin?: {readonly depth?: number | undefined} | undefined;
	/** Of the rules, when it was last saved. Runs of the first two releases have none, and are of revision 1. */
	readonly revision?: number | undefined;
	/** For the library's `replayRun`: a line a move. The game's own runs have none. */
	readonly moves?: string | undefined;
};

export type RunStart = Dungeon & {
	readonly id: string;
	readonly daily?: string | undefined;
	readonly depth?: number | undefined;
};

export function withExplored(exploration: string, room: Cell, mark: string): string {
	return exploration.slice(0, room) + mark + exploration.slice(room + 1);
}

export function isCleared({exploration}: Run, room: Cell): boolean {
	return exploration[room] === explored.cleared;
}

export function withRoom(run: Run, change: Partial<Room>): Run {
	return {...run, room: {...run.room, ...change}};
}

export function withBoard(run: Run, board: Board): Run {
	return withRoom(run, {board});
}

/** The rooms that were entered or foreseen, and those behind an open door. */
export function seenRooms(run: Run): Set<Cell> {
	const known = roomsOf(run.plan).filter(room => run.exploration[room] !== explored.not);
	const cleared = known.filter(room => isCleared(run, room));
	return new Set([...known, ...roomsBehind(run.plan, cleared)]);
}
