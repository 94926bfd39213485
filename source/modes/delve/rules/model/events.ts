import type {Cell} from '../../../../board/grid.js';
import type {Reason} from '../../../../room/explain/explain.js';
import type {DigGrade} from '../../../../room/play.js';

export const goldSources = ['leaps', 'rooms', 'chests', 'loot', 'guardians', 'relics', 'bargains', 'sales'] as const;
export type GoldSource = (typeof goldSources)[number];

export type WareKind = 'relic' | 'heart' | 'charge' | 'oil' | 'reroll' | 'shard' | 'pact' | 'bargain';

/** What ends a row of leaps. A "marked" dig is of a tile that was marked safe, or that a hint or a gift gave away. */
export type Break = 'plain' | 'marked' | 'guess' | 'blow' | 'tidy' | 'hint' | 'door';

/** What to light up for a proof, as cells of the room's floor. */
export type Lights = {readonly clues: readonly Cell[]; readonly tiles: readonly Cell[]};

/** One dig by hand. All its cells are of the room's floor. */
export type Dig = {
	readonly cell: Cell;
	readonly grade: DigGrade;
	readonly opened: readonly Cell[];
	readonly lights: Lights;
	/** What else its proof settled, which is now marked for certain. */
	readonly settled: {readonly safe: readonly Cell[]; readonly traps: readonly Cell[]};
	/** It was marked safe, or a hint or a gift had given it away. */
	readonly isGiven: boolean;
	/** Such as "Leap! A5 and B5 prove A4."; none for a plain dig. */
	readonly answer?: string | undefined;
	/** For `fullProof`, in the cells of its own board. A lair has none. */
	readonly reason?: Reason | undefined;
};

/** A leap or a deep dig that is being paid for. `streak` counts those in a row before it; `last` is the one before. */
export type Leap = Dig & {readonly streak: number; readonly last?: Cell | undefined};

declare module '../../../../run/model/events.js' {
	interface Events {
		/** Each dig by hand; one for each tile of a chord. */
		graded: Dig;
		leap: Leap & {readonly gold: number; readonly multiplier: number};
		gold: {readonly amount: number; readonly source: GoldSource; readonly cell?: Cell | undefined};
		tidied: {readonly opened: readonly Cell[]; readonly traps: readonly Cell[]};
		/** The first step says where to look, and the second gives the cell. */
		hinted: {readonly step: 1 | 2; readonly lights: Lights; readonly cell?: Cell; readonly reason?: Reason};
		/** A monster so many levels above the hero's strength was slain. */
		felled: {readonly cell: Cell; readonly above: number};
		/** On a new floor, the first included. */
		arrived: {readonly depth: number};
		/** The room was entered with the torch out. */
		darkened: object;
		bled: {readonly hearts: number};
		bought: {readonly ware: WareKind; readonly name: string; readonly gold: number; readonly hearts: number};
		/** A choice of relics is due. */
		offered: object;
		relic: {readonly id: string};
		sworn: {readonly id: string};
		shard: {readonly shards: number};
		crown: {readonly points: number};
	}

	interface Queries {
		/** A leap's gold is (its base, adjusted by `leap`) x `leapFactor` x `multiplier`. */
		leap: Leap;
		leapFactor: Leap;
		multiplier: {readonly streak: number};
		topMultiplier: object;
		/** What is left of a row of leaps. */
		streak: {readonly by: Break; readonly streak: number};
		/** The share of its gold that the present room pays: 0 in the dark. */
		light: object;
		/** Any gold that is earned. Fractions are carried over. */
		gold: {readonly source: GoldSource};
		/** The price of a ware in gold. */
		cost: {readonly ware: WareKind; readonly isShop: boolean};
		/** Hearts that a room or a guardian gives. */
		healing: {readonly isGuardian: boolean};
		torch: object;
		/** Of the torch, for entering a room; and for slipping past an unfinished one. */
		burn: object;
		toll: object;
		relicSlots: object;
		relicsOffered: object;
	}
}
