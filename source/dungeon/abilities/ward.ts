import type {Ability} from './ability.js';

export const ward: Ability = {
	id: 'ward',
	name: 'Ward',
	cost: 2,
	description: 'The next trap or blow in this room does no harm.',
	aim: 'none',
	obstacle: ({isWarded}) => (isWarded ? 'You are warded already, and wards do not stack.' : undefined),
	use: () => ({wards: true, message: 'A ward shimmers around you, for this room only.'}),
};
