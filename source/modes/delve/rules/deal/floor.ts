import {coveredBoard} from '../../../../board/board.js';
import {type Field, isFloor} from '../../../../board/field.js';
import {areaOf, eightAround, type Size} from '../../../../board/grid.js';
import {pick} from '../../../../board/random.js';
import {insideDoor, wallLength} from '../../../../run/floors/shell.js';
import type {DealtRoom, Door, Site} from '../../../../run/model/room.js';
import {sidesOf} from '../../../../run/sides.js';

export function bareField({width, height}: Size, tiles = '.'.repeat(areaOf({width, height}))): Field {
	return {width, height, tiles, neighbours: eightAround};
}

/** Each door opens on floor, and away from the corners. */
export function doorsIn({pattern, random}: Site, field: Field): Door[] {
	return sidesOf(pattern).map(side => {
		const doors = Array.from({length: wallLength(field, side) - 2}, (_, index) => ({side, offset: index + 1}));
		return pick(
			random,
			doors.filter(door => isFloor(field, insideDoor(field, door))),
		);
	});
}

export function bareRoom(site: Site, field: Field): DealtRoom {
	return {board: coveredBoard(field), doors: doorsIn(site, field), runes: []};
}
