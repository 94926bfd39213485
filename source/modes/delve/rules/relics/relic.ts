import type {Hooks} from '../../../../run/ruleset/piece.js';
import type {Family, Relic} from '../model/pieces.js';

export type RelicMaker = (name: string, description: string, hooks: Hooks) => Relic;

/** A relic's id is its name in small letters, joined by hyphens. */
export function relicsOf(family: Family): RelicMaker {
	return (name, description, hooks) => ({
		id: name.toLowerCase().replaceAll(' ', '-'),
		name,
		description,
		family,
		...hooks,
	});
}
