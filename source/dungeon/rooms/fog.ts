import {areaOf, cellsOf} from '../../board/grid.js';
import {sample} from '../../board/random.js';
import {dealTraps} from '../deal.js';
import {dangerCount, stageAt} from '../difficulty.js';
import {landingsOf, shellOf} from '../shell.js';
import type {RoomKind} from './kind.js';

const foggedShare = 0.25;
const density = 0.85;

export const fog: RoomKind = {
	id: 'fog',
	name: 'fog room',
	plural: 'fog rooms',
	letter: 'F',
	colour: 'grey',
	rule: 'A quarter of the clues show no number.',
	introduction: ['Fog hides a quarter of the numbers. Those that are left are enough.'],
	reward: 'a charge',
	weight: 4,
	firstDepth: 3,
	ring: 2,
	deal(site) {
		// The fog is laid first and the traps dealt around it, so the room is proven with its clues already hidden.
		const shell = shellOf(site, stageAt(site.depth).size);
		const landings = landingsOf(shell);
		const clues = areaOf(shell.field) - dangerCount(site, shell, density);
		const places = cellsOf(shell.field).filter(cell => !landings.includes(cell));
		const fogged = sample(site.random, places, Math.round(clues * foggedShare)).sort((a, b) => a - b);
		return dealTraps(site, {...shell, field: {...shell.field, fog: fogged}}, density);
	},
};
