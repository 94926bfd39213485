import {contains, pointOf} from '../../../board/grid.js';
import {rulesOf} from '../../../board/rules/combine.js';
import type {AppState} from '../../app-state.js';
import {perform} from '../../perform.js';
import {roomInHand} from './in-play.js';

/** Each key's place in the ring of a hexagon, clockwise from the upper left: a keypad's, with Num Lock off and on. */
const places: Readonly<Record<string, number>> = {
	left: 0,
	up: 1,
	down: 3,
	right: 4,
	7: 0,
	9: 1,
	6: 2,
	3: 3,
	1: 4,
	4: 5,
};

/** Steps to one of a hexagon's six neighbours, by a digit or by where a jump would lead. Undefined on any other board. */
export function stepOnHexagons(state: AppState, key: string | number): AppState | undefined {
	const {room, cursor} = roomInHand(state);
	const ring = room.isHexagonal ? rulesOf(room.sight.rules).reach.ring?.(room, cursor) : undefined;
	const [dx, dy] = ring?.[places[key] ?? ring.length] ?? [];
	if (dx === undefined || dy === undefined) return undefined;
	const [x, y] = pointOf(room, cursor);
	return contains(room, x + dx, y + dy) ? perform(state, {type: 'step', dx, dy}) : state;
}
