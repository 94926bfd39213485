import * as v from 'valibot';
import {areaOf, type Cell} from '../../board/grid.js';
import {wholeNumber} from '../../board/schema.js';
import {floorSizeRange} from '../settings.js';
import {opposite, sidesOf} from '../sides.js';
import {isRoom, type Plan, passagesOf, patternAt, roomsOf, walksFrom} from './plan.js';

function doorsMatch(plan: Plan, room: Cell): boolean {
	return passagesOf(plan, room).every(
		({side, to}) => isRoom(plan, to) && sidesOf(patternAt(plan, to)).includes(opposite[side]),
	);
}

function isConnected(plan: Plan): boolean {
	if (plan.kinds.length !== areaOf(plan) || plan.doors.length !== areaOf(plan)) return false;
	const rooms = roomsOf(plan);
	return (
		rooms.includes(plan.entrance) &&
		rooms.includes(plan.stairs) &&
		rooms.every(room => doorsMatch(plan, room)) &&
		walksFrom(plan, plan.entrance, () => true).size === rooms.length
	);
}

/** A stored plan, in which every door has its other side and every room can be reached. */
export function planSchema(kinds: v.GenericSchema<unknown, Plan['kinds']>): v.GenericSchema<unknown, Plan> {
	const side = wholeNumber(floorSizeRange.least, floorSizeRange.most);
	const doors = v.pipe(v.string(), v.regex(/^[\da-f]*$/));
	const plan = v.object({width: side, height: side, entrance: wholeNumber(), stairs: wholeNumber(), kinds, doors});
	return v.pipe(
		plan,
		v.check(stored => isConnected(stored), 'the rooms do not fit the floor'),
	);
}
