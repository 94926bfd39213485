import {playOfKind} from '../../../app/play/screen.js';
import {rememberLast} from '../../../app/remember-last.js';
import {type BoardSight, type RoomSight, type Run, sightOf} from '../rules/index.js';
import type {DoorView, Glimpse} from '../rules/sight/room-view.js';

export const runSight = rememberLast(sightOf);

export const runPlayOf = playOfKind('run', 'the dungeon');

export function roomSight(run: Run): RoomSight {
	return runSight(run).room;
}

export function boardSight(run: Run): BoardSight {
	return roomSight(run).boards[0];
}

/** The doors that can be taken, with those to cleared rooms last. */
export function waysOut(run: Run): (DoorView & {readonly behind: Glimpse})[] {
	return roomSight(run)
		.doors.flatMap(({behind, ...door}) => (door.isOpen && behind ? {...door, behind} : []))
		.sort((a, b) => Number(a.behind.isCleared) - Number(b.behind.isCleared));
}
