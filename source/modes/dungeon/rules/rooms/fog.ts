import {type Board, coveredBoard} from '../../../../board/board.js';
import {type Cell, cellsOf} from '../../../../board/grid.js';
import {sample} from '../../../../board/random.js';
import {uncover} from '../../../../board/reveal.js';
import {dealTraps} from '../dealer/deal.js';
import {sizeAt, stageAt} from '../dealer/difficulty.js';
import {proveRoom} from '../dealer/judge.js';
import {hardStepsOf} from '../encounters/logic.js';
import {landingsOf, shellOf} from '../floors/shell.js';
import type {RoomKind, Site} from '../model/kind.js';
import type {DealtRoom} from '../model/run.js';

const foggedShare = 0.25;
const density = 0.9;

/** Hides the clues of a fair room one at a time, passing over any that would break the proof or strain the depth. */
function fogged(room: DealtRoom, {depth, random, budgets}: Site): Board {
	const {field} = room.board;
	const {maxGrade, hardSteps} = stageAt(depth);
	const landings = landingsOf({field, doors: room.doors});
	const clues = cellsOf(field).filter(cell => field.tiles[cell] === '.');
	let {board} = room;
	let fog: Cell[] = [];
	for (const cell of sample(random, clues)) {
		if (fog.length >= clues.length * foggedShare) break;
		if (landings.includes(cell)) continue;
		const thicker = [...fog, cell];
		const entry = uncover(coveredBoard({...field, fog: thicker}), landings).board;
		const solution = proveRoom(budgets, entry, maxGrade);
		if (solution.solved && hardStepsOf(solution) <= hardSteps.most + 1) [board, fog] = [entry, thicker];
	}
	return board;
}

export const fog: RoomKind = {
	id: 'fog',
	name: 'fog room',
	plural: 'fog rooms',
	letter: 'F',
	colour: 'grey',
	rule: 'A quarter of the clues show no number.',
	introduction: ['Fog hides a quarter of the numbers, as ~. Those that are left are enough.'],
	reward: 'a charge',
	weight: 3,
	firstDepth: 3,
	ring: 2,
	deal(site) {
		const room = dealTraps(site, shellOf(site, sizeAt(site.depth)), density);
		return {...room, board: fogged(room, site)};
	},
};
