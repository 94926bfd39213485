import {type BoardSight, type RoomSight, type Run, sightOf} from '../../../run/runs.js';
import {rememberLast} from '../../remember-last.js';

export const runSight = rememberLast(sightOf);

export function roomSight(run: Run): RoomSight {
	return runSight(run).room;
}

export function boardSight(run: Run): BoardSight {
	return roomSight(run).boards[0] as BoardSight;
}
