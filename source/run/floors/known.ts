import type {Cell} from '../../board/grid.js';
import {type Side, sidesOf} from '../sides.js';
import {isRoom, type Plan, passagesOf, patternAt, roomsOf} from './plan.js';
import {freshWave, type Placed, restrict, sureDoors, type Wave} from './wave.js';

/** A cell of a floor, as the player knows it. */
export type KnownRoom = {
	/** Rock is known from the start. */
	readonly state: 'rock' | 'unseen' | 'seen' | 'cleared';
	readonly isPresent: boolean;
	/** The doors that it is known to have. */
	readonly doors: readonly Side[];
	/** A "go" move to it would be taken. */
	readonly isReachable: boolean;
};

/** How far a floor has been explored. */
export type Explored = {
	readonly plan: Plan;
	readonly present: Cell;
	/** The rooms whose kind has been shown. */
	readonly seen: ReadonlySet<Cell>;
	readonly showsDoors: (room: Cell) => boolean;
	readonly isCleared: (room: Cell) => boolean;
	readonly isReachable: (room: Cell) => boolean;
};

export function roomsBehind(plan: Plan, rooms: readonly Cell[]): Cell[] {
	return rooms.flatMap(room => passagesOf(plan, room).map(({to}) => to));
}

/** Nothing is read from the plan but rock, and the doors that have been shown. */
export function knownWave<Kind extends Placed>(
	kinds: readonly Kind[],
	{plan, showsDoors}: Explored,
	mayBe: (room: Cell, kind: Kind) => boolean,
): Wave<Kind> {
	const wave = freshWave(kinds, plan, cell => isRoom(plan, cell));
	for (const room of roomsOf(plan))
		restrict(wave, room, kind => mayBe(room, kind), showsDoors(room) ? 1 << patternAt(plan, room) : undefined);
	return wave;
}

export function knownRoom({plan, present, seen, isCleared, isReachable}: Explored, wave: Wave, at: Cell): KnownRoom {
	if (!isRoom(plan, at)) return {state: 'rock', isPresent: false, doors: [], isReachable: false};
	return {
		state: isCleared(at) ? 'cleared' : seen.has(at) ? 'seen' : 'unseen',
		isPresent: at === present,
		doors: sidesOf(sureDoors(wave, at)),
		isReachable: at !== present && isReachable(at),
	};
}
