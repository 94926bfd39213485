import type {Cell} from '../../../../board/grid.js';
import {roomsOf} from '../../../../run/floors/plan.js';
import type {Ability} from '../model/ability.js';
import {explored, type Run, seenRooms, withExplored} from '../model/run.js';

function unseenRooms(run: Run): Cell[] {
	const seen = seenRooms(run);
	return roomsOf(run.plan).filter(room => !seen.has(room));
}

export const foresight: Ability = {
	id: 'foresight',
	name: 'Foresight',
	cost: 1,
	description: 'Shows the kind and the doors of one unseen room.',
	aim: 'room',
	worksWhenCleared: true,
	preview: ({run}, {cell}) => unseenRooms(run).filter(room => room === cell),
	obstacle: ({run}) => (unseenRooms(run).length === 0 ? 'You have seen every room of this floor.' : undefined),
	use({run}, {cell}) {
		if (!unseenRooms(run).includes(cell)) return 'Foresight needs a room that you have not seen.';
		const exploration = withExplored(run.exploration, cell, explored.foreseen);
		return {run: {...run, exploration}, event: {type: 'foreseen', room: cell}};
	},
};
