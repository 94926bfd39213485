import {type Board, livingWeight} from '../../../../board/board.js';
import {type Cell, centreOf} from '../../../../board/grid.js';
import {beside} from '../../../../run/floors/plan.js';
import type {Door} from '../../../../run/sides.js';
import {linesOf} from '../../../../solver/sums/position.js';
import {counted} from '../../../../text/phrases.js';
import {doubtfulAmong} from '../encounters/logic.js';
import {siteOf} from '../floors/rooms.js';
import {insideDoor} from '../floors/shell.js';
import type {Standing} from '../model/encounter.js';
import {type KindTraits, traitsOf} from '../model/kind.js';
import {isCleared, type Run, seenRooms} from '../model/run.js';
import {pointsFor} from '../play/clearing.js';
import {mayLeave} from '../play/travel.js';
import {encounterOf, kindAt, type Ruleset, sceneOf} from '../ruleset.js';

export type LineTotals = {readonly rows: readonly number[]; readonly columns: readonly number[]};

/** What a door shows of the room behind it. */
export type Glimpse = {
	readonly kind: KindTraits;
	readonly isCleared: boolean;
	/** Such as "10 points, a gift" or "30 points, two gifts, 2 runes"; "cleared" once it is. */
	readonly reward: string;
	/** Those still to be probed; 0 for all but a vault. */
	readonly runes: number;
};

export type DoorView = Door & {
	/** The tile just inside it. */
	readonly inside: Cell;
	readonly isOpen: boolean;
	/** The `room` of the "go" move that takes it. */
	readonly to: Cell;
	/** Always there when the door is open; on a shut door only if that room has been seen. */
	readonly behind?: Glimpse | undefined;
};

export type RoomView = Standing & {
	readonly board: Board;
	/** Its `rule` is the line to show. */
	readonly kind: KindTraits;
	readonly isCleared: boolean;
	readonly isWarded: boolean;
	readonly doors: readonly DoorView[];
	/** Every rune, probed or not. */
	readonly runes: readonly Cell[];
	/** The tile to draw as ">", once the stairs room is cleared. Taking it is the "descend" move. */
	readonly stairs?: Cell | undefined;
	/** The traps in each row and column, where the walls show them. */
	readonly totals?: LineTotals | undefined;
};

export function totalsOf(board: Board): LineTotals | undefined {
	if (!board.field.totals) return undefined;
	const sums = linesOf(board.field).map(({cells}) => livingWeight(board, cells));
	return {rows: sums.slice(0, board.field.height), columns: sums.slice(board.field.height)};
}

function runesLeftIn(ruleset: Ruleset, run: Run, at: Cell): number {
	const begun = [run.room, ...run.unfinished].find(room => room.at === at);
	return begun ? doubtfulAmong(begun.board, begun.runes).length : siteOf(ruleset, run, at).runes;
}

/** What may be shown of a room that has been seen, on a door or on the map. */
export function glimpseOf(ruleset: Ruleset, run: Run, room: Cell): Glimpse {
	const kind = kindAt(ruleset, run.plan, room);
	const runes = runesLeftIn(ruleset, run, room);
	const prize = kind.isExit && run.depth === ruleset.numbers.amuletDepth ? 'the amulet' : kind.reward;
	const parts = [`${pointsFor(ruleset, run, room)} points`, prize, ...(runes > 0 ? [counted(runes, 'rune')] : [])];
	const isDone = isCleared(run, room);
	return {kind: traitsOf(kind), isCleared: isDone, reward: isDone ? 'cleared' : parts.join(', '), runes};
}

function doorsOf(ruleset: Ruleset, run: Run): DoorView[] {
	const {board, doors, at} = run.room;
	const isOpen = mayLeave(ruleset, run);
	const seen = seenRooms(run);
	return doors.map(door => {
		const to = beside(run.plan, at, door.side) as Cell;
		const behind = seen.has(to) ? glimpseOf(ruleset, run, to) : undefined;
		return {...door, inside: insideDoor(board.field, door), isOpen, to, behind};
	});
}

/** The present room with its mines, as the library gives it. `sightOf` leaves them out. */
export function roomOf(ruleset: Ruleset, run: Run): RoomView {
	const {board, at, runes, isWarded} = run.room;
	const kind = kindAt(ruleset, run.plan, at);
	const isDone = isCleared(run, at);
	return {
		board,
		kind: traitsOf(kind),
		isCleared: isDone,
		isWarded,
		...encounterOf(kind).standing(sceneOf(ruleset, run)),
		doors: doorsOf(ruleset, run),
		runes,
		stairs: kind.isExit && isDone ? centreOf(board.field) : undefined,
		totals: totalsOf(board),
	};
}
