import {rememberLast} from '../../../app/remember-last.js';
import type {Exhibit, FloorSketch} from '../../../app/views/previews/preview.js';
import {sampleRoom} from '../../../app/views/previews/samples.js';
import {cellsOf} from '../../../board/grid.js';
import {isRoom, passagesOf} from '../../../run/floors/plan.js';
import type {DungeonSettings} from '../../../run/settings.js';
import {firstFloorTraps, sizeAt} from '../rules/dealer/difficulty.js';
import {layFloor} from '../rules/index.js';

const samplePlan = rememberLast((floorSize: number): FloorSketch => {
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
