import {withRoom} from '../../../../run/model/run.js';
import {told} from '../../../../run/model/turn.js';
import type {Ability} from '../../../../run/ruleset/ability.js';

export const ward: Ability = {
	id: 'ward',
	name: 'Ward',
	cost: 2,
	description: 'The next trap or blow in this room does no harm.',
	aim: 'none',
	obstacle: ({run}) => (run.room.isWarded ? 'You are warded already, and wards do not stack.' : undefined),
	use: ({run}) => ({run: withRoom(run, {isWarded: true}), message: 'A ward shimmers around you, for this room only.'}),
	beforeHarm({run}, {source, name, place}) {
		if (!run.room.isWarded) return undefined;
		const words =
			source === 'trap'
				? `Your ward breaks, and disarms the trap at ${place}.`
				: `Your ward breaks the ${name}'s blow.`;
		return told(withRoom(run, {isWarded: false}), words);
	},
	on: {cleared: ({run}) => (run.room.isWarded ? told(withRoom(run, {isWarded: false})) : undefined)},
};
