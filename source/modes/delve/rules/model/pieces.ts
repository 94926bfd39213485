import type {Site} from '../../../../run/model/room.js';
import type {Ability} from '../../../../run/ruleset/ability.js';
import type {RoomKind} from '../../../../run/ruleset/kind.js';
import type {Hooks, Piece} from '../../../../run/ruleset/piece.js';

export const prizeTypes = ['gold', 'oil', 'charge', 'heart', 'relic', 'chest', 'guardian'] as const;
export type PrizeType = (typeof prizeTypes)[number];

/** What a door promises of a room with a board. It is known without dealing the room. */
export type Card = {
	readonly rules: readonly string[];
	readonly grade: number;
	readonly prize: PrizeType;
	readonly isDense: boolean;
};

/** A pact or a rank. Nothing else that a run holds has a say in how rooms are dealt. */
export type Hardship = Piece & {
	/** Changes the card of a room of traps. */
	readonly harden?: (card: Card, room: {readonly site: Site; readonly isGuardian: boolean}) => Card;
};

export type Pact = Hardship & {readonly handicap: string; readonly reward: string};

export type Hero = Piece & {readonly ability: Ability; readonly passive: string; readonly drawback: string};

export type Family = 'knowledge' | 'protection' | 'income' | 'exchange' | 'map';
export type Relic = Piece & {readonly family: Family};

export type DelveKind = RoomKind & {
	/** None for a shop or a shrine. */
	readonly own?: {readonly card: (site: Site) => Card; readonly guardian?: Guardian};
};

/** Its `description` is its own rule, which its hooks keep while the hero is in its room. */
export type Guardian = Piece &
	Hooks & {
		/** One ASCII character, for where no picture fits. */
		readonly letter: string;
		readonly rules: readonly string[];
		/** How its room is laid out and won. */
		readonly arena: 'open' | 'pillar' | 'maze' | 'heads' | 'throne' | 'lair' | 'hoard';
	};
