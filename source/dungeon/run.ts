import {areaOf, type Cell} from '../board/grid.js';
import {permanentAbility} from './abilities/index.js';
import {layFloor} from './floor.js';
import {kindAt} from './plan.js';
import {dealRoom, type Level, type Room} from './room.js';
import {checkDungeon, type Dungeon} from './settings.js';

export const runStatuses = ['alive', 'dead', 'abandoned'] as const;
type RunStatus = (typeof runStatuses)[number];

/** How much the rogue knows of a room. A foreseen or entered room shows its kind and all its doors. */
export const explored = {not: '.', foreseen: 'f', entered: 'e', cleared: 'c'} as const;

/** A choice of gifts that waits for an answer. */
export type Choice = {
	/** Ids of gifts; see gifts.ts. */
	readonly offers: readonly string[];
	/** How many more choices follow this one. */
	readonly more: number;
};

/** The part of a run that each floor begins afresh. */
type Descent = Level & {
	/** A character a cell of the plan: one of `explored`. */
	readonly exploration: string;
	/** The room in which the rogue stands. */
	readonly room: Room;
	/** Rooms that were left unfinished. Of a cleared room nothing is kept: it is dealt again when it is revisited. */
	readonly unfinished: readonly Room[];
};

/** All of a run, as JSON-shaped data. Draw it through room-view.ts and map.ts, and change it through `playRun`. */
export type Run = Descent & {
	readonly id: string;
	/** The UTC date, for a daily dungeon. */
	readonly daily?: string | undefined;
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
	readonly choice?: Choice | undefined;
	/** Ids of the kinds and abilities that have been explained in this run. */
	readonly met: readonly string[];
	/** How the run ended, such as "a trap in a hall" or "a troll in a lair". */
	readonly cause?: string | undefined;
};

export type RunStart = Dungeon & {readonly id: string; readonly daily?: string | undefined; readonly depth?: number};

export const amuletDepth = 5;
const firstHearts = 3;
const firstCharges = 3;

export function withExplored(exploration: string, room: Cell, mark: string): string {
	return exploration.slice(0, room) + mark + exploration.slice(room + 1);
}

export function isCleared({exploration}: Run, room: Cell): boolean {
	return exploration[room] === explored.cleared;
}

/** Lays a floor, and stands the rogue in its entrance room. */
export function descentTo({seed, floorSize, traps}: Dungeon, depth: number): Descent {
	const dungeon = {seed, floorSize, traps};
	const level = {...dungeon, depth, plan: layFloor(dungeon, depth)};
	const {entrance} = level.plan;
	const exploration = withExplored(explored.not.repeat(areaOf(level.plan)), entrance, explored.entered);
	return {...level, exploration, room: dealRoom(level, entrance), unfinished: []};
}

/**
 * A new run, inside its entrance room; `openingMessages` has its first words. It starts on floor 1 unless `depth` is
 * given. Throws an InputError, with the range, for a setting that is out of range.
 */
export function startRun(start: RunStart): Run {
	const {id, daily, depth = 1} = start;
	checkDungeon(start, depth);
	const descent = descentTo(start, depth);
	return {
		...descent,
		id,
		...(daily !== undefined && {daily}),
		status: 'alive',
		hasAmulet: false,
		score: 0,
		roomsCleared: 0,
		hearts: firstHearts,
		charges: firstCharges,
		maxCharges: firstCharges,
		abilities: [permanentAbility.id],
		met: [kindAt(descent.plan, descent.room.at).id, permanentAbility.id],
	};
}
