import type {DealtRoom, Site} from '../model/room.js';
import type {Floor} from '../model/run.js';
import type {Encounter} from './encounter.js';
import type {KindTraits} from './traits.js';

export type RoomKind = KindTraits & {
	/** How it is played. */
	readonly encounter: Encounter;
	/** A room in the form that its encounter plays. */
	readonly deal: (site: Site) => DealtRoom;
	/** Narrows the floors that may hold it, as to those of one biome. The answer must not change during a floor. */
	readonly standsOn?: (floor: Floor) => boolean;
	/** What only its own ruleset reads. No sight shows it. */
	readonly own?: unknown;
};

export function traitsOf({encounter, deal, standsOn, own, ...traits}: RoomKind): KindTraits {
	return traits;
}
