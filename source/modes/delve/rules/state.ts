/** All that a delve is, as plain data. It gives the traps away: screens and bots read `delveSightOf`. */
import type {Cell} from '../../../board/grid.js';
import type {Findings} from '../../../board/rules/sight.js';
import type {RoomPlay} from '../../../room/play.js';
import type {Plan} from '../../../run/floors/plan.js';

export const roomKinds = ['hall', 'champion', 'shop', 'shrine', 'den'] as const;
export type RoomKind = (typeof roomKinds)[number];

/** A relic in its slot, with what it has grown by or stored; or a tome, with its copies. */
export type Held = {readonly id: string; count: number};

/** A floor's biome, its guardian, and the rule that it brings. */
export type Land = {readonly biome: string; readonly guardian: string; readonly rule: string};

/** What a foe points at: a line of tiles, the clue in a cell, or a length of proof. */
export type Mark = {readonly kind: 'row' | 'column' | 'clue' | 'length'; readonly index: number};

/** What a door promises. The fight behind it is made from this very card. */
export type Card = {
	readonly kind: 'hall' | 'champion' | 'den';
	readonly foe: string;
	/** One for each phase or head. */
	readonly parts: readonly {readonly rules: readonly string[]; readonly health: number}[];
	/** Which of the ruleset's orders its boards are dealt to. */
	readonly order: 'first' | 'gentle' | 'usual' | 'head';
	readonly bounty: number;
	readonly hasRelic: boolean;
	/** In the dark a fight pays nothing, and no relic grows. */
	readonly isLit: boolean;
	/** Those of its rules that this run has not fought under. */
	readonly newRules: readonly string[];
};

/** A foe on its board. Only the Hydra has several at once. */
export type Head = {
	/** Which of the card's parts it is. */
	part: number;
	health: number;
	/** The acts that it has begun before this one, and the moves until this one lands. */
	acts: number;
	wait: number;
	/** Where its trait applies on this move and on the next, and what parries its act. */
	mark?: Mark | undefined;
	nextMark?: Mark | undefined;
	parry?: Mark | undefined;
	/** The boards that this part has had before this one. */
	boards: number;
	play: RoomPlay;
	/** Plain moves that are left to the player. The rules count them as made. */
	pending: Findings;
	/** The tiles that the last dig opened or marked, ripple and all. */
	fresh: readonly Cell[];
	/** The blows on this board. */
	struck: readonly {readonly cell: Cell; readonly clues: readonly Cell[]}[];
	/** Tiles whose blow a hint has halved. */
	hinted: readonly Cell[];
	/** The tile whose proof is lit. */
	lit?: Cell | undefined;
};

/** A better blow than the one that was made. */
export type Missed = {
	readonly play: RoomPlay;
	readonly move: number;
	readonly dug: Cell;
	readonly dealt: number;
	readonly cell: Cell;
	readonly damage: number;
	readonly would: 'kill' | 'parry' | 'hit';
};

export type Fight = {
	readonly card: Card;
	heads: Head[];
	/** The head whose board moves are made on. */
	facing: number;
	moves: number;
	blows: readonly {readonly length: number; readonly damage: number; readonly part: number}[];
	/** The hero or relics whose power waits for the next blow. */
	primed: readonly string[];
	/** The hearts and the gold that the foe has taken. */
	bitten: number;
	stolen: number;
	missed: readonly Missed[];
	/** Its board then stays in sight until the room is left. */
	isWon?: boolean | undefined;
};

export type Floor = {
	readonly plan: Plan;
	at: Cell;
	visited: readonly Cell[];
	/** The fights that it will still light. */
	torch: number;
	/** The rules of the last board, which the next may not repeat. */
	lastRules: readonly string[];
	/** The shop's relics, from the first visit on. */
	stock: readonly string[];
	bought: readonly {readonly room: Cell; readonly id: string}[];
	/** The hero or relic behind each use of a power. */
	used: readonly string[];
};

export type Tally = {
	fights: number;
	felled: number;
	moves: number;
	earned: number;
	hints: number;
	guesses: number;
	traps: number;
	parries: number;
	/** The blows struck, by the length of their proof from 2. */
	lengths: readonly number[];
	best?: {readonly damage: number; readonly length: number; readonly foe: string; readonly depth: number} | undefined;
};

export type Delve = {
	readonly mode: 'delve';
	/** That of the ruleset which last played it. */
	revision: number;
	readonly id: string;
	readonly seed: string;
	readonly daily?: string | undefined;
	/** The seed was chosen, so the run is kept out of the rankings. */
	readonly isPractice: boolean;
	readonly floorSize: number;
	readonly hero: string;
	readonly rank: number;
	pacts: readonly string[];
	relics: Held[];
	tomes: readonly Held[];
	/** The plain digs are left to the player. */
	isByHand: boolean;
	status: 'alive' | 'dead' | 'abandoned';
	/** A foe's id, or "trap". */
	killer?: string | undefined;
	depth: number;
	hearts: number;
	gold: number;
	shards: number;
	hasAmulet: boolean;
	/** The choices of a relic that wait, and those that have been made. */
	picks: number;
	picked: number;
	/** By floor. The last is this one. */
	lands: readonly Land[];
	/** The rules fought under so far. */
	met: readonly string[];
	floor: Floor;
	fight?: Fight | undefined;
	tally: Tally;
};
