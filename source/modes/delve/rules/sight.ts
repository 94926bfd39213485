/** What screens and bots read. It holds no hidden trap and no seed, and all that a proof can use. */
import type {Cell, Size} from '../../../board/grid.js';
import type {Reason} from '../../../room/explain/explain.js';
import type {DeathProof} from '../../../room/hint.js';
import type {RoomPlayView} from '../../../room/view.js';
import type {KnownRoom} from '../../../run/floors/known.js';
import type {Side} from '../../../run/sides.js';
import type {Fact} from '../../../solver/ruled/proof.js';
import type {Act, Biome, Cause, Described, Relic, Stance} from './ruleset.js';
import type {Card, Delve, Fight, Held, Mark, Missed, RoomKind, Tally} from './state.js';
import type {DelveMove} from './turn.js';

/** `cells` is what to tint: a line's tiles, a clue's own, and none for a length. `text` is such as "in row 4". */
export type Zone = Mark & {readonly cells: readonly Cell[]; readonly text: string; readonly brief: string};

/** What a proof of each length from 2 strikes for, before whatever depends on the proof's own clues. */
export type Worth = readonly number[];

/** What is known of a blow at a hidden tile. It is the same whether the tile is safe or not. */
export type Prospect = {readonly causes: readonly Cause[]; readonly parries: boolean; readonly worth: Worth};

export type HeadSight = {
	/** Such as "Ghoul", "Ghoul champion" or "The Hydra, head 2". */
	readonly name: string;
	readonly health: number;
	readonly full: number;
	/** The trait, with its mark where it has one: "A leap in column D does x2 damage.". */
	readonly trait: string;
	/** Each `brief` fits 24 columns. */
	readonly brief: string;
	readonly zone?: (Zone & {readonly isWeak: boolean}) | undefined;
	readonly nextZone?: Zone | undefined;
	/** `text` is such as "Bites in 2 moves", and `parryText` says what stops it. `parry` counts at `movesLeft` 1. */
	readonly intent: Pick<Act, 'kind' | 'amount'> & {
		readonly movesLeft: number;
		readonly text: string;
		readonly brief: string;
		readonly parry?: Zone | undefined;
		readonly parryText?: string | undefined;
		/** The act after it. */
		readonly after: string;
	};
	/** As a single room shows it. Its `sight` is what the solver takes, with this board's count of traps. */
	readonly board: RoomPlayView;
	/** The length of each proof on offer. Empty while plain digs are left to the player, and on a finished board. */
	readonly leaps: readonly number[];
	readonly worth: Worth;
	/** By cell, for hidden tiles. */
	readonly prospects: readonly (Prospect | undefined)[];
	readonly hasPlainMoves: boolean;
	/** What the last dig changed, and the facts that a hint has lit. */
	readonly fresh: readonly Cell[];
	readonly lit: readonly Fact[];
	/** With `foresee`, a bot works out from this what a leap that it has found would do. */
	readonly stance: Stance;
};

/** The head that is faced, with the fight around it. */
export type FightSight = HeadSight &
	Pick<Fight, 'card' | 'moves' | 'facing' | 'isWon'> & {
		/** One, but for the Hydra's. */
		readonly heads: readonly HeadSight[];
		/** From 1, of `phases`. The Hydra has one. */
		readonly phase: number;
		readonly phases: number;
		/** The board is finished, and the move "onward" brings the next. */
		readonly isWaiting: boolean;
		/** The last blow, which many relics and traits look back to. `cell` only if it was on this board. */
		readonly last?: {readonly length: number; readonly damage: number; readonly cell?: Cell | undefined} | undefined;
		/** Until then, the most that the first blow may do. */
		readonly opening?: number | undefined;
		/** The next hint makes the move. */
		readonly isHinted: boolean;
		/** This guardian has taken no heart yet, and would leave a shard. */
		readonly hasShard: boolean;
	};

export type RelicSight = Described &
	Pick<Relic, 'family'> & {readonly count: number; readonly note?: string | undefined};
export type LandSight = {readonly biome: Biome; readonly guardian: Described; readonly rule: string};

/** A room as its door shows it. `text` has the foe, its trait, the rules and the prize. */
export type Glimpse = {
	readonly kind: RoomKind;
	readonly name: string;
	readonly text: string;
	readonly card?: Card | undefined;
	/** The fewest fights from here to the den, this one included and the den's not. */
	readonly fightsToDen: number;
};

/** Something that can be chosen now. With an obstacle it is shown, but its move would be refused for that reason. */
export type Choice = Described & {
	readonly type: 'onward' | 'relic' | 'pass' | 'ware' | 'sale' | 'door' | 'stairs';
	readonly move: DelveMove;
	readonly obstacle?: string | undefined;
	/** What a ware costs, or a sale pays. */
	readonly gold?: number | undefined;
	readonly ware?: 'relic' | 'heart' | 'tome' | 'rest' | 'pact' | undefined;
	readonly isSold?: boolean | undefined;
	/** Its move needs the `slot` of a relic to give up. */
	readonly needsSlot?: boolean | undefined;
	/** A door's room, and its side where it is a door of this very room. */
	readonly behind?: Glimpse | undefined;
	readonly side?: Side | undefined;
	/** The door is on a way to the guardian with the fewest fights. */
	readonly isOnTheWay?: boolean | undefined;
	readonly land?: LandSight | undefined;
};

/** `id` is the hero's or the relic's, as "use" takes it. `word` is what is typed, and names an icon. */
export type PowerSight = Described & {
	readonly word: string;
	readonly isAimed: boolean;
	readonly usesLeft: number;
	readonly isPrimed: boolean;
	readonly obstacle?: string | undefined;
};

export type BuildSight = {
	readonly hero: Described;
	readonly rank: number;
	readonly hardships: readonly Described[];
	readonly pacts: readonly Described[];
	/** By slot, from 0. */
	readonly relics: readonly RelicSight[];
	readonly slots: number;
	readonly tomes: readonly (Described & Held)[];
};

export type DelveSight = Pick<Delve, 'status' | 'depth' | 'hearts' | 'gold' | 'shards' | 'hasAmulet' | 'isPractice'> &
	BuildSight &
	LandSight & {
		readonly mostHearts: number;
		readonly hasCrown: boolean;
		readonly isCrownInReach: boolean;
		readonly isGuardianDown: boolean;
		readonly torch: {readonly left: number; readonly full: number};
		readonly room: RoomKind;
		readonly fight?: FightSight | undefined;
		/** The hero's first. */
		readonly powers: readonly PowerSight[];
		/** The doors are those of every room that can be walked to and is worth it, the shortest way to the den first. */
		readonly choices: readonly Choice[];
	};

/** A room is seen once a room with a door to it has been entered. The den is seen from the start. */
export type DelveMapCell = KnownRoom & {
	/** What it could still be. */
	readonly types: readonly RoomKind[];
	/** Its name once it is seen; before that "hall or shop", or "?". Empty for rock. */
	readonly words: string;
	readonly glimpse?: Glimpse | undefined;
};

export type DelveMap = Size & {
	/** Row by row; the index is the `room` of a "go" move. */
	readonly cells: readonly DelveMapCell[];
	readonly present: Cell;
	readonly stairs: Cell;
	readonly summary: string;
	/** The public rules by which a floor is laid, a sentence each. */
	readonly legend: readonly string[];
};

/** `text` is such as "G3 would have killed it: 5 clues for 45." */
export type MissedSight = Omit<Missed, 'play'> & {
	readonly board: RoomPlayView;
	readonly facts: readonly Fact[];
	readonly reason: Reason;
	readonly text: string;
};

export type DelveSummary = BuildSight &
	Readonly<Tally> &
	Pick<Delve, 'depth' | 'shards' | 'isPractice'> & {
		readonly outcome: 'none' | 'amulet' | 'crown';
		/** Such as "Killed by a ghoul on floor 3.", and of that "a ghoul". */
		readonly epitaph: string;
		readonly cause: string;
		/** The depth. */
		readonly score: number;
		readonly path: readonly LandSight[];
		/** After a death: the last fight's better blows, in order, and the proof of a trap that killed. */
		readonly missed: readonly MissedSight[];
		readonly deathProof?: DeathProof | undefined;
		/** That of a ranked run is withheld until the run has ended. */
		readonly seed?: string | undefined;
		/** It names no seed, biome, foe or relic, so it spoils nothing of a daily delve. */
		/** The run in one line; and that as it is shared, after the game's name. */
		readonly result: string;
		readonly share: string;
	};
