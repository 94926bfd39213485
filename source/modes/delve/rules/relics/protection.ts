import {told} from '../../../../run/model/turn.js';
import {isSpent, tallyOf, withoutHeld, withSpent, withTally} from '../effects.js';
import type {Relic} from '../model/pieces.js';
import {gold} from '../model/state.js';
import {numbers} from '../numbers.js';
import {percent} from '../words.js';
import {relicsOf} from './relic.js';

const relic = relicsOf('protection');
const {amberHearts, emberShare} = numbers.relics;

/** Of the hero's life, and of the multiplier. */
export const protectionRelics: readonly Relic[] = [
	relic('Salt', 'Survives one trap, and is then gone.', {
		beforeHarm: ({run}, {source, place}) =>
			source === 'trap'
				? told(withoutHeld(run, 'salt'), `Your salt smothers the trap at ${place}, and is gone.`)
				: undefined,
	}),
	relic('Ransom', 'Once a floor, a trap takes all your gold and not your life.', {
		beforeHarm: ({run}, {source, place}) =>
			source === 'trap' && !isSpent(run, 'ransom')
				? told(gold.set(withSpent(run, 'ransom'), 0), `The trap at ${place} takes your ${gold.of(run)} gold as ransom.`)
				: undefined,
	}),
	relic('Amber heart', `A trap takes ${amberHearts} hearts, and kills only if you have no more.`, {
		adjust: {wounds: (_, wounds, {source}) => (source === 'trap' ? amberHearts : wounds)},
	}),
	relic('Chain mail', 'The first blow of a monster on each floor takes no heart.', {
		beforeHarm: ({run}, {source, name}) =>
			source === 'monster' && !isSpent(run, 'mail')
				? told(withSpent(run, 'mail'), `Your mail turns the ${name}'s blow.`)
				: undefined,
	}),
	relic('Anchor', 'The first Tidy in each room keeps the multiplier.', {
		adjust: {streak: ({run}, left, {by, streak}) => (by === 'tidy' && tallyOf(run, 'anchor') === 0 ? streak : left)},
		on: {tidied: ({run}) => told(withTally(run, 'anchor'))},
	}),
	relic('Thread', "Each room's multiplier starts 2 leaps up.", {
		adjust: {streak: ({run}, left, {by}) => (by === 'door' && tallyOf(run, 'thread') === 0 ? left + 2 : left)},
		on: {entered: ({run}) => told(withTally(run, 'thread'))},
	}),
	relic('Ember', `Dark rooms still pay ${percent(emberShare)} of their gold.`, {
		adjust: {light: (_, light) => Math.max(light, emberShare)},
	}),
];
