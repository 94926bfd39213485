import {kindAt} from '../plan.js';
import type {Ability} from './ability.js';

export const foresight: Ability = {
	id: 'foresight',
	name: 'Foresight',
	cost: 1,
	description: 'Shows the kind and the doors of one unseen room.',
	aim: 'room',
	worksWhenCleared: true,
	preview: ({unseenRooms}, {cell}) => unseenRooms().filter(room => room === cell),
	obstacle: ({unseenRooms}) => (unseenRooms().length === 0 ? 'You have seen every room of this floor.' : undefined),
	use({level, unseenRooms}, {cell}) {
		if (!unseenRooms().includes(cell)) return 'Foresight needs a room that you have not seen.';
		return {foresees: cell, message: `You foresee a ${kindAt(level.plan, cell).name}.`};
	},
};
