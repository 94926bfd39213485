'use lazy';
import {cellsOf} from '../../board/grid.js';
import {sizeAt} from '../../content/dungeon/dealer/difficulty.js';
import {firstFloorTraps, layFloor} from '../../content/runs.js';
import {isRoom, passagesOf} from '../../dungeon/floors/plan.js';
import type {DungeonSettings} from '../../dungeon/settings.js';
import {rememberLast} from '../../state/remember-last.js';
import type {Exhibit, FloorPlan} from './preview.js';
import {sampleRoom} from './samples.js';

const samplePlan = rememberLast((floorSize: number): FloorPlan => {
	const plan = layFloor({seed: 'sample', floorSize, traps: 15, depth: 1});
	const rooms = cellsOf(plan).map(cell => {
		const kind = cell === plan.entrance ? 'entrance' : cell === plan.stairs ? 'stairs' : 'room';
		const sides = (): string[] => passagesOf(plan, cell).map(({side}) => side);
		return isRoom(plan, cell) ? ({kind, doors: sides().join('')} as const) : undefined;
	});
	return {width: plan.width, height: plan.height, rooms};
});

export function floorExhibit({floorSize}: DungeonSettings): Exhibit {
	return {plan: samplePlan(floorSize)};
}

/** A hall of the first floor. */
export function hallExhibit({traps}: DungeonSettings): Exhibit {
	return {board: sampleRoom({...sizeAt(1), mines: firstFloorTraps(traps)}), isSample: true};
}
