import {InputError} from '../../../text/input-error.js';
import type {Handlers, PlayController} from '../../feature.js';
import type {AnyRun, RunFront} from '../front.js';
import {aimOf} from './abilities.js';
import {throughDoorAt, verbInRoom} from './room.js';
export function refusing(sentence: string): () => never {
	return () => {
		throw new InputError(sentence);
	};
}

/** What every run does alike. A mode spreads this, and adds its own. */
export function runController<Own extends AnyRun>(front: RunFront<Own>, slot: string) {
	return {
		front: front as RunFront,
		slot: ({run}) => (run.daily === undefined ? slot : `daily ${slot}`),
		// A run is kept from the start, so that leaving it does not deal a new one.
		isWorthKeeping: () => true,
		isUnderWay: ({run, revision}) => revision > 0 && run.status === 'alive',
		context(state, play) {
			if (aimOf(state)) return 'aim';
			return front.contexts[
				play.run.status !== 'alive' ? 'over' : front.roomOf(play).isCleared ? 'cleared' : 'playing'
			];
		},
		grid: {verbOfPress: verbInRoom, beyond: throughDoorAt},
		handlers: {
			restart: refusing('A run has no restart: death is final.'),
			save: refusing('A run saves itself after every move.'),
		},
	} satisfies Partial<Omit<PlayController<Own>, 'handlers'>> & {handlers: Handlers};
}
