import {type Cell, centreOf, distanceBetween} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import type {ProofLine, Reason} from '../../../room/explain/explain.js';
import {type RoomPlayView, type RoomTile, viewOfRoom} from '../../../room/view.js';
import type {Fact} from '../../../solver/ruled/proof.js';
import {InputError} from '../../../text/input-error.js';
import type {AppState} from '../../app-state.js';
import {playScreenOf} from '../../play/screen.js';
import {rememberLast} from '../../remember-last.js';

/** As much of a proof as is read at once. */
export type ProofPart = Pick<ProofLine, 'text' | 'facts'>;

/** What a hint, a leap, a lesson or a death points at. It lasts until the next move. */
export type Spotlight = {
	readonly cause: 'lead' | 'hint' | 'leap' | 'move' | 'review' | 'death' | 'lesson';
	readonly facts: readonly Fact[];
	readonly target?: {readonly cell: Cell; readonly is: 'safe' | 'trap' | 'doubtful'} | undefined;
	readonly reason?: Reason | undefined;
	/** A sentence to read before the proof. */
	readonly preface?: string | undefined;
	/** The tile to explain, where no proof has been looked for yet. */
	readonly about?: Cell;
	/** Where the cursor was, so that WHY can tell when another tile has been selected. */
	readonly cursor?: Cell | undefined;
	/** The proof, while it is being read a line at a time. */
	readonly reading?: {readonly lines: readonly ProofPart[]; readonly at: number} | undefined;
};

export const roomSeen = rememberLast(viewOfRoom);

/** The cursor starts on a clue, so that what it reads is drawn from the first. */
export function firstCursor(room: RuledRoom): Cell {
	const distance = (cell: Cell): number => distanceBetween(room, cell, centreOf(room));
	return room.open.toSorted((a, b) => distance(a) - distance(b))[0] ?? centreOf(room);
}

export function ruledRoomOf(state: AppState): RoomPlayView | undefined {
	const screen = playScreenOf(state);
	return screen?.controller.ruledRoom?.(screen.play);
}

/** The room in play and its cursor. Throws an InputError where there is none. */
export function roomInHand(state: AppState): {room: RoomPlayView; cursor: Cell; tile: RoomTile} {
	const room = ruledRoomOf(state);
	const cursor = playScreenOf(state)?.play.cursor ?? 0;
	if (!room) throw new InputError('That is for a room with rules.');
	return {room, cursor, tile: room.tiles[cursor] as RoomTile};
}

/** It is neither open nor flagged. */
export function isUndecided({state}: RoomTile): boolean {
	return ['hidden', 'safe?', 'trap?', 'certain-safe'].includes(state);
}

/** The tiles that stand for a fact on the board. Totals stand on the walls, and the rest have no place. */
export function cellsOfFact(fact: Fact): readonly Cell[] {
	return fact.kind === 'clue' ? [fact.cell] : fact.kind === 'piece' ? fact.tiles : [];
}
