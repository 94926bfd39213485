import type {AppState} from '../../app/app-state.js';
import type {Form} from '../../app/forms.js';
import {rememberLast} from '../../app/remember-last.js';
import {type Exhibit, earned, type FloorSketch, type Preview} from '../../app/views/previews/preview.js';
import {sampleRoom} from '../../app/views/previews/samples.js';
import type {Span} from '../../app/words.js';
import {cellsOf} from '../../board/grid.js';
import {isRoom, passagesOf} from '../../run/floors/plan.js';
import {type DungeonSettings, floorSizeRange, trapsRange} from '../../run/settings.js';
import type {Settings} from '../../storage/settings.js';
import {counted} from '../../text/phrases.js';
import {firstFloorTraps, sizeAt} from './rules/dealer/difficulty.js';
import {layFloor} from './rules/index.js';
import {beginDungeon} from './state/starting.js';

const samplePlan = rememberLast((floorSize: number): FloorSketch => {
	const plan = layFloor({seed: 'sample', floorSize, traps: 15, depth: 1});
	const rooms = cellsOf(plan).map(cell => {
		const kind = cell === plan.entrance ? 'entrance' : cell === plan.stairs ? 'stairs' : 'room';
		const sides = (): string[] => passagesOf(plan, cell).map(({side}) => side);
		return isRoom(plan, cell) ? ({kind, doors: sides().join('')} as const) : undefined;
	});
	return {width: plan.width, height: plan.height, rooms};
});

function floorExhibit({floorSize}: DungeonSettings): Exhibit {
	return {plan: samplePlan(floorSize)};
}

/** A hall of the first floor. */
export function hallExhibit({traps}: DungeonSettings): Exhibit {
	return {board: sampleRoom({...sizeAt(1), mines: firstFloorTraps(traps)}), isSample: true};
}

function summary({floorSize, traps}: Settings): Span {
	return {
		text: `Up to ${floorSize ** 2} rooms a floor, with ${counted(firstFloorTraps(traps), 'trap')} in a first-floor hall. ${floorSize > 2 ? 'The amulet is on floor 5.' : 'Floors this small hold no shrine.'}`,
	};
}

export function dungeonPreview({settings, records: {dungeon}}: AppState, field?: number): Preview {
	const exhibits = [hallExhibit(settings), floorExhibit(settings)];
	const facts = [
		earned('Runs', dungeon.runs),
		earned('Deepest', dungeon.bestDepth),
		earned('Score', dungeon.bestScore),
	];
	return {exhibits: field === 0 ? exhibits.toReversed() : exhibits, text: [], facts};
}

export const dungeonForm: Form = {
	title: 'Enter the dungeon',
	fields: [
		{
			setting: 'floorSize',
			label: 'Floor size',
			range: () => floorSizeRange,
			step: 1,
			bigStep: 4,
			show: side => `${side}x${side}`,
		},
		{setting: 'traps', label: 'Traps', range: () => trapsRange, step: 1, bigStep: 5, show: share => `${share}%`},
	],
	summary,
	preview: dungeonPreview,
	submit: state => beginDungeon(state, state.settings),
};
