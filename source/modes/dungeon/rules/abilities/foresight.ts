import type {Cell} from '../../../../board/grid.js';
import {roomsOf} from '../../../../run/floors/plan.js';
import {explored, type Run, seenRooms, withExplored} from '../../../../run/model/run.js';
import type {Ability} from '../../../../run/ruleset/ability.js';

function unseenRooms(run: Run): Cell[] {
	const seen = seenRooms({}, run);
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
	use({run, kindAt}, {cell}) {
		if (!unseenRooms(run).includes(cell)) return 'Foresight needs a room that you have not seen.';
		const exploration = withExplored(run.exploration, cell, explored.foreseen);
		return {run: {...run, exploration}, message: `You foresee a ${kindAt(cell).name}.`};
	},
};
