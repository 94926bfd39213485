import type {Ability} from '../model/ability.js';
import {withRoom} from '../model/run.js';

export const ward: Ability = {
	id: 'ward',
	name: 'Ward',
	cost: 2,
	description: 'The next trap or blow in this room does no harm.',
	aim: 'none',
	obstacle: ({run}) => (run.room.isWarded ? 'You are warded already, and wards do not stack.' : undefined),
	use: ({run}) => ({run: withRoom(run, {isWarded: true}), event: {type: 'warded'}}),
};
