/** What a run holds, sorted by what it is. */
import {randomFrom, sample} from '../../../board/random.js';
import type {Floor, Run} from '../../../run/model/run.js';
import type {Scene} from '../../../run/ruleset/piece.js';
import {defaultHero, heroes} from './heroes/list.js';
import type {Hero, Pact, Relic} from './model/pieces.js';
import {floorState, offers} from './model/state.js';
import {numbers} from './numbers.js';
import {pacts} from './pacts.js';
import {ranks} from './ranks.js';
import {relics} from './relics/list.js';

type Holder = Pick<Floor, 'held'>;

function among<Thing extends {readonly id: string}>(
	ids: readonly string[] | undefined,
	things: readonly Thing[],
): Thing[] {
	return (ids ?? []).flatMap(id => things.find(thing => thing.id === id) ?? []);
}

export function heroOf({held}: Holder): Hero {
	return among(held, heroes)[0] ?? defaultHero;
}

export function rankOf({held}: Holder): number {
	return among(held, ranks).length;
}

export function pactsOf({held}: Holder): Pact[] {
	return among(held, pacts);
}

export function relicsAmong(ids: readonly string[] | undefined): Relic[] {
	return among(ids, relics);
}

export function slotsIn({ask}: Scene): number {
	return ask('relicSlots', {}, numbers.run.relicSlots);
}

/** In an order that the seed and the occasion fix, passing over those that are held or on offer already. */
export function drawRelics(run: Run, count: number, ...occasion: (string | number)[]): string[] {
	const taken = [...(run.held ?? []), ...offers.of(run).flat(), ...floorState.of(run).stock];
	const order = sample(randomFrom(run.seed, 'relics', run.depth, ...occasion), relics);
	return order.flatMap(({id}) => (taken.includes(id) ? [] : id)).slice(0, count);
}
