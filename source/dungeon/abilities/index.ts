import {counted} from '../../board/text.js';
import type {Ability} from './ability.js';
import {dowse} from './dowse.js';
import {foresight} from './foresight.js';
import {insight} from './insight.js';
import {lantern} from './lantern.js';
import {probe} from './probe.js';
import {sweep} from './sweep.js';
import {ward} from './ward.js';

export const abilities: readonly Ability[] = [probe, lantern, dowse, sweep, insight, ward, foresight];

/** The rogue starts with it and cannot give it up, because vaults are dealt to fall to it. */
export const permanentAbility: Ability = probe;

export function abilityById(id: string): Ability {
	return abilities.find(ability => ability.id === id) as Ability;
}

export function introductionOf({name, cost, description}: Ability): string {
	return `${name} (${counted(cost, 'charge')}): ${description}`;
}
