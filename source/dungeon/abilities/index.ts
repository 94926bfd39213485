import {counted} from '../../board/text.js';
import type {Ability} from './ability.js';
import * as listed from './list.js';

export const abilities: readonly Ability[] = Object.values(listed).sort((a, b) => (a.id < b.id ? -1 : 1));

/** The rogue starts with it and cannot give it up, because vaults are dealt to fall to it. */
export const permanentAbility: Ability = listed.probe;

export function abilityById(id: string): Ability {
	return abilities.find(ability => ability.id === id) as Ability;
}

export function introductionOf({name, cost, description}: Ability): string {
	return `${name} (${counted(cost, 'charge')}): ${description}`;
}
