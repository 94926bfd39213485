import type {Cell} from '../../../board/grid.js';
import type {Findings} from '../../../board/rules/sight.js';
import type {Reason} from '../../../room/explain/explain.js';
import type {RoomMove} from '../../../room/turn.js';
import type {Fact} from '../../../solver/ruled/proof.js';
import type {Act, BlowStep} from './ruleset.js';
import type {Card, Delve, Land, RoomKind} from './state.js';

export type FightMove =
	/** On the board that is faced. A chord digs one tile, and "tidy" makes the plain moves that were left to the player. */
	| RoomMove
	| {readonly type: 'hint'}
	/** Turns to another of the Hydra's heads, for no move. */
	| {readonly type: 'face'; readonly head: number}
	/** Leaves a finished board for the next. */
	| {readonly type: 'onward'};

export type DelveMove =
	| FightMove
	/** The power of the hero or of a relic, by its own id or by theirs. */
	| {readonly type: 'use'; readonly id: string; readonly cell?: Cell | undefined}
	/** With every slot full, `slot` is that of the relic to give up. */
	| {readonly type: 'take' | 'buy'; readonly index: number; readonly slot?: number | undefined}
	/** Forgoes the choice of a relic, for a heart. */
	| {readonly type: 'pass'}
	| {readonly type: 'sell'; readonly slot: number}
	| {readonly type: 'go'; readonly room: Cell}
	| {readonly type: 'descend'; readonly way: number}
	/** Leaves the plain digs to the player, or gives them back to the game. It changes no outcome. */
	| {readonly type: 'by-hand'; readonly isOn: boolean}
	| {readonly type: 'abandon'};

export type BlowEvent = {
	readonly type: 'blow';
	readonly cell: Cell;
	/** The length of the proof, where 6 is six or more. */
	readonly clues: number;
	readonly facts: readonly Fact[];
	/** The sum, from the proof's own worth to the damage. */
	readonly steps: readonly BlowStep[];
	readonly damage: number;
	/** The foe's, before and after. */
	readonly health: readonly [number, number];
	/** It took no move. */
	readonly isFree: boolean;
	/** For `fullProof`. */
	readonly reason: Reason;
};

/** In the order in which they happen. Cells are those of the board that is faced, unless a head is named. */
export type DelveEvent =
	| {readonly type: 'entered'; readonly kind: RoomKind; readonly card?: Card | undefined}
	/** A fresh board is faced, or another head. */
	| {readonly type: 'faced'; readonly foe: string; readonly part: number; readonly rules: readonly string[]}
	/** The first wave after a dig is the dig and all that its proof shows. */
	| {readonly type: 'rippled'; readonly waves: readonly Findings[]}
	| BlowEvent
	| {readonly type: 'guessed'; readonly cell: Cell}
	| {readonly type: 'trapped'; readonly cell: Cell; readonly hearts: number}
	| {
			readonly type: 'lit';
			readonly facts: readonly Fact[];
			readonly reason: Reason;
			readonly isHalved: boolean;
			/** Where the facts prove several tiles, one whose dig stops the act that is about to land. */
			readonly stopper?: Cell;
	  }
	/** The second step of a hint, which makes the move for no blow. */
	| {readonly type: 'explained'; readonly cell: Cell; readonly reason: Reason}
	/** `amount` is the hearts, gold, health or torch, and 0 where the act came to nothing. `cell` is the buried clue. */
	| {
			readonly type: 'acted';
			readonly foe: string;
			readonly head: number;
			readonly act: Act['kind'];
			readonly amount: number;
			readonly cell?: Cell | undefined;
	  }
	| {readonly type: 'parried'; readonly foe: string; readonly act: Act['kind']}
	/** A phase or a head is beaten, or its board has run out. The move "onward" comes next. */
	| {readonly type: 'broken' | 'spent'; readonly foe: string}
	| {readonly type: 'felled'; readonly foe: string; readonly gold: number}
	| {readonly type: 'grew'; readonly relic: string; readonly count: number}
	| {readonly type: 'used'; readonly id: string; readonly cell?: Cell | undefined}
	| {readonly type: 'offered'}
	| {readonly type: 'gained' | 'lost'; readonly relic: string}
	| {readonly type: 'mended'; readonly hearts: number}
	| {readonly type: 'paid' | 'received'; readonly gold: number}
	| {readonly type: 'studied'; readonly tome: string}
	| {readonly type: 'sworn'; readonly pact: string}
	| {readonly type: 'shard'; readonly shards: number}
	| {readonly type: 'amulet'; readonly isCrown: boolean}
	| {readonly type: 'descended'; readonly depth: number; readonly land: Land}
	| {readonly type: 'died'; readonly killer: string}
	| {readonly type: 'abandoned'; readonly hasAmulet: boolean};

export type DelveTurn = {
	readonly run: Delve;
	readonly events: readonly DelveEvent[];
	/** Why nothing happened, as a sentence. The run is then the very one that was given. */
	readonly refusal?: string;
};
