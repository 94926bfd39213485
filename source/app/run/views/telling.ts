import {withheldSeed} from '../../../storage/unsaved.js';
import {listed} from '../../../text/phrases.js';
import {shortened} from '../../../text/printable.js';
import type {AppState} from '../../app-state.js';
import type {PlayPresenter} from '../../views/play/presenter.js';
import {abilityIn, presentFloor, type RunAbility, runInHand} from '../front.js';
import {runCommand} from '../state/commands.js';

const exampleTargets: Record<RunAbility['aim'], readonly string[]> = {
	none: [],
	tile: ['B3'],
	line: ['row 3', 'column B'],
	room: ['B2'],
};

export function howToUse({name, aim}: Pick<RunAbility, 'name' | 'aim'>): string {
	const word = name.toLowerCase();
	return `Type ${
		listed(
			exampleTargets[aim].map(target => `${word} ${target}`),
			'or',
		) || word
	}.`;
}

/** For a run whose seed is no secret, unless the disk still has it as one. */
export function seedText(state: AppState): string {
	const {run} = runInHand(state).play;
	return state.unsaved?.atStake.includes(run.id) ? withheldSeed : shortened(run.seed);
}

/** What the line mode asks of any run. */
export function runPresenter(state: AppState): Required<Pick<PlayPresenter, 'command' | 'lacks' | 'readings'>> {
	return {
		// "go" always means a room, as it does on the map.
		command: text => (text.startsWith('go') ? runCommand(state, text, true) : undefined),
		// An ability that cannot be used at all is left to say so itself.
		lacks(action) {
			const ability =
				action.type === 'ability' && runInHand(state).play.run.status === 'alive'
					? abilityIn(state, action.slot)
					: undefined;
			const isAimed = ability && ability.obstacle === undefined && ability.aim !== 'none';
			return isAimed ? `${ability.name} needs a target. ${howToUse(ability)}` : undefined;
		},
		readings: {
			legend() {
				const {view, kinds, laws} = presentFloor(state);
				return [...laws, ...kinds.map(([name, rule], index) => `${view.kinds[index]?.letter} is ${name}. ${rule}`)];
			},
			log: () => runInHand(state).play.log,
		},
	};
}
