import {type Board, flagsOf, livingMines, livingWeight} from '../board/board.js';
import {type Cell, cellAt, centreOf} from '../board/grid.js';
import {counted} from '../board/text.js';
import {doubtfulAmong} from './abilities/examine.js';
import {clearsByFlags, pointsFor} from './clearing.js';
import {isGuardian, monsterIn} from './combat.js';
import {killsNeeded, ranksOf, strengthOf} from './lair.js';
import {seenRooms} from './map.js';
import type {Monster} from './monsters.js';
import {beside, kindAt} from './plan.js';
import {siteOf} from './room.js';
import type {RoomKind} from './rooms/kind.js';
import {amuletDepth, isCleared, type Run} from './run.js';
import {type Door, insideDoor} from './shell.js';
import {mayLeave} from './travel.js';

/** What a door shows of the room behind it. */
export type Glimpse = {
	readonly kind: RoomKind;
	readonly isCleared: boolean;
	/** Such as "10 points, a gift" or "30 points, two gifts, 2 runes"; "cleared" once it is. */
	readonly reward: string;
	/** Those still to be probed; 0 for all but a vault. */
	readonly runes: number;
};

type DoorView = Door & {
	/** The tile just inside it. */
	readonly inside: Cell;
	readonly isOpen: boolean;
	/** The `room` of the "go" move that takes it. */
	readonly to: Cell;
	/** Always there when the door is open; on a shut door only if that room has been seen. */
	readonly behind?: Glimpse | undefined;
};

export type MonsterView = Monster & {readonly level: number; readonly living: number; readonly isGuardian: boolean};

export type LairView = {
	readonly strength: number;
	/** Kills of monsters of the rogue's own level that give the next strength; 0 at the top. */
	readonly killsNeeded: number;
	/** By level, from 1: the monster on a tile is `monsters[weightAt(field, tile) - 1]`. An open one is slain. */
	readonly monsters: readonly MonsterView[];
};

export type RoomView = {
	readonly board: Board;
	/** Its `rule` is the line to show. */
	readonly kind: RoomKind;
	readonly isCleared: boolean;
	readonly isWarded: boolean;
	/** Traps less flags; or in a lair, where flags are only notes, the living monsters. */
	readonly trapsLeft: number;
	/** Flags on exactly the traps would clear it. */
	readonly clearsByFlags: boolean;
	readonly doors: readonly DoorView[];
	/** Every rune, probed or not. */
	readonly runes: readonly Cell[];
	/** The tile to draw as ">", once the stairs room is cleared. Taking it is the "descend" move. */
	readonly stairs?: Cell | undefined;
	readonly lair?: LairView | undefined;
	/** The traps in each row and column, where the walls show them. */
	readonly totals?: {readonly rows: readonly number[]; readonly columns: readonly number[]} | undefined;
};

function runesLeftIn(run: Run, at: Cell): number {
	const begun = [run.room, ...run.unfinished].find(room => room.at === at);
	return begun ? doubtfulAmong(begun.board, begun.runes).length : siteOf(run, at).runes;
}

/** What may be shown of a room that has been seen, on a door or on the map. */
export function glimpseOf(run: Run, room: Cell): Glimpse {
	const kind = kindAt(run.plan, room);
	const runes = runesLeftIn(run, room);
	const prize = kind.isExit && run.depth === amuletDepth ? 'the amulet' : kind.reward;
	const parts = [`${pointsFor(kind, run.depth)} points`, prize, ...(runes > 0 ? [counted(runes, 'rune')] : [])];
	const isDone = isCleared(run, room);
	return {kind, isCleared: isDone, reward: isDone ? 'cleared' : parts.join(', '), runes};
}

function doorsOf(run: Run): DoorView[] {
	const {board, doors, at} = run.room;
	const isOpen = mayLeave(run);
	const seen = seenRooms(run);
	return doors.map(door => {
		const to = beside(run.plan, at, door.side) as Cell;
		const behind = seen.has(to) ? glimpseOf(run, to) : undefined;
		return {...door, inside: insideDoor(board.field, door), isOpen, to, behind};
	});
}

function lairOf(run: Run): LairView {
	const ranks = ranksOf(run.room.board);
	const strength = strengthOf(run.room.board);
	const present = strength < ranks.length ? ranks[strength - 1] : undefined;
	return {
		strength,
		killsNeeded: present ? killsNeeded(present) : 0,
		monsters: ranks.map(({level, living}) => ({
			...monsterIn(run, level),
			level,
			living,
			isGuardian: isGuardian(run, level),
		})),
	};
}

function totalsOf(board: Board): RoomView['totals'] {
	const {field} = board;
	const upTo = (length: number): number[] => Array.from({length}, (_, index) => index);
	const [xs, ys] = [upTo(field.width), upTo(field.height)];
	const row = (y: number): Cell[] => xs.map(x => cellAt(field, x, y));
	const column = (x: number): Cell[] => ys.map(y => cellAt(field, x, y));
	return {rows: ys.map(y => livingWeight(board, row(y))), columns: xs.map(x => livingWeight(board, column(x)))};
}

/** The present room, for drawing. */
export function roomOf(run: Run): RoomView {
	const {board, at, runes, isWarded} = run.room;
	const kind = kindAt(run.plan, at);
	const isDone = isCleared(run, at);
	return {
		board,
		kind,
		isCleared: isDone,
		isWarded,
		trapsLeft: livingMines(board).length - (kind.monsters ? 0 : flagsOf(board).length),
		clearsByFlags: clearsByFlags(run),
		doors: doorsOf(run),
		runes,
		stairs: kind.isExit && isDone ? centreOf(board.field) : undefined,
		lair: kind.monsters && lairOf(run),
		totals: board.field.totals ? totalsOf(board) : undefined,
	};
}
