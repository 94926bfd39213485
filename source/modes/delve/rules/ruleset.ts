/** What the rules are handed: numbers, the dealer's orders, and content. `content/` holds the game's own. */
import type {Cell, Size} from '../../../board/grid.js';
import type {RuledRoom} from '../../../board/rules/room.js';
import type {Sight} from '../../../board/rules/sight.js';
import type {Leap} from '../../../solver/ruled/leaps/leaps.js';
import type {BoardOrder} from '../../../solver/ruled/leaps/order.js';
import type {Card, Delve, Fight, Head} from './state.js';

/** A picture is found by the `id`. */
export type Described = {readonly id: string; readonly name: string; readonly text: string};

export type Act = {
	readonly kind: 'bite' | 'bury' | 'steal' | 'heal' | 'snuff';
	/** The moves that it takes to land. */
	readonly wait: number;
	/** Hearts, gold, torch, or the percentage of its health that it heals. */
	readonly amount: number;
	/** What a blow must meet, on the last of those moves, to stop it. */
	readonly parry?: 'line' | 'clue' | 'length' | undefined;
};

/** The numbers of a run that a hero, pact or rank may add to. */
export type Terms = Record<
	| 'hearts'
	| 'slots'
	| 'torch'
	| 'trapHearts'
	// Factors.
	| 'health'
	| 'guardianHealth'
	| 'bounty'
	// Added to a bite's hearts, and to the wait for a foe's first act and for its later ones.
	| 'bite'
	| 'firstWait'
	| 'laterWait'
	// These hold where they are above 0.
	| 'allRules'
	| 'secondRule'
	| 'deepSecondRule'
	| 'fog'
	| 'champions'
	| 'hiddenOffers'
	| 'noPowers',
	number
>;

/** All that a blow's worth depends on besides its leap. The player sees all of it. */
export type Stance = Readonly<
	Pick<Delve, 'hero' | 'rank' | 'pacts' | 'relics' | 'tomes' | 'hearts' | 'gold'> &
		Pick<Fight, 'card' | 'blows' | 'primed' | 'bitten' | 'stolen'> &
		Pick<Head, 'part' | 'health' | 'acts' | 'wait' | 'mark' | 'parry' | 'fresh' | 'struck' | 'hinted'> & {
			board: Sight;
			terms: Terms;
			/** The foe's health when whole. */
			full: number;
			/** The length of the shortest leap on offer. */
			shortest: number;
		}
>;

export type Change = {readonly op: 'add' | 'times' | 'becomes'; readonly by: number};

/** A change, with whose it is. The proof's own is the first, and `id` is then its length. */
export type Cause = Change & {
	readonly source: 'proof' | 'hero' | 'tome' | 'relic' | 'pact' | 'rank' | 'foe' | 'hint';
	readonly id: string;
	readonly name: string;
};

/** A total that is not whole is rounded up. */
export type BlowStep = Cause & {readonly total: number};

export type Blow = {
	readonly steps: readonly BlowStep[];
	readonly damage: number;
	/** It takes the last of this phase's or head's health; and no phase follows, so that its act never lands. */
	readonly kills: boolean;
	readonly silences: boolean;
	readonly parries: boolean;
	/** It takes no move. */
	readonly isFree: boolean;
	/** What the foe then heals. */
	readonly heals: number;
};

type Hook<Input> = (input: Input, stance: Stance, count: number) => Change | false | undefined;

/** How something changes a blow. Each hook is told only one thing, so a preview of a tile cannot give a proof away. */
export type Effect = {
	readonly always?: (stance: Stance, count: number) => Change | false | undefined;
	readonly tile?: Hook<Cell>;
	readonly length?: Hook<number>;
	readonly proof?: Hook<Leap>;
	/** After all those, with the sum so far. */
	readonly last?: Hook<{readonly steps: readonly BlowStep[]; readonly total: number; readonly length: number}>;
	readonly onParry?: Change;
	readonly onMark?: Change;
	/** Such a leap parries as well as the one that the foe names. */
	readonly parriesBy?: (leap: Leap) => boolean;
	readonly isFree?: (length: number, stance: Stance) => boolean;
	/** The percentage of its health that the foe heals after the blow. */
	readonly heals?: (blow: {readonly length: number; readonly damage: number}, stance: Stance) => number;
	/** It parries whatever is about to land; the foe cannot weaken it. */
	readonly parries?: boolean;
	readonly pierces?: boolean;
};

/** A move that a hero or a relic gives. It takes none of the foe's. */
export type Power = {
	/** As it is typed. */
	readonly id: string;
	readonly name: string;
	/** On each floor. */
	readonly uses: number;
	readonly gold?: number;
	readonly hearts?: number;
	/** The tiles that it opens or marks, around the one that it is aimed at. */
	readonly uncovers?: (cell: Cell, size: Size) => Cell[];
	/** Moves added to the foe's wait. */
	readonly delays?: number;
	/** For the next blow; with `needsTrap`, only if the tile held one. */
	readonly next?: Effect;
	readonly needsTrap?: boolean;
	readonly does?: 'wipe' | 'totals' | 'dowse' | 'redeal';
};

/** A hero, a relic, a tome, a pact or a rank. */
export type Piece = Described & Effect & {readonly terms?: Partial<Terms>; readonly power?: Power};

export type Hero = Piece & {readonly power: Power; readonly powerText: string};
export type Pact = Piece & {readonly gives?: {readonly gold?: number; readonly picks?: number}};

/** A blow as it was struck. `isLast` where it felled the foe, and `spare` is then what was left of it. */
export type Struck = Blow & {readonly leap: Leap; readonly isLast: boolean; readonly spare: number};

export type Relic = Piece & {
	readonly family: 'proof' | 'order' | 'growth' | 'power' | 'bond';
	/** What a blow in the light adds to its count, which stays from 0 to `most`. */
	readonly grows?: (blow: Struck, stance: Stance, count: number) => number;
	readonly most?: number;
	/** Its count, in a few words. */
	readonly note?: (count: number) => string;
	/** The hearts that a blow in the light gives back. */
	readonly mends?: (blow: Struck) => number;
	/** From this length of proof, it strikes as the relic before it does. */
	readonly copies?: number;
	/** It doubles the growth of the others. */
	readonly feeds?: boolean;
};

export type Trait = Effect & {
	/** A sentence, and the same in 24 columns. `@` stands for where its mark is, and `#` for its `amount`. */
	readonly text: string;
	readonly brief: string;
	readonly amount?: (stance: Pick<Stance, 'full' | 'stolen'>) => number;
	/** Once this holds, the fight no longer speaks of it. */
	readonly isOver?: (stance: Stance) => boolean;
	/** What it marks anew on each move. A guard stays where it was foretold, and a weakness always holds a leap. */
	readonly marks?: 'line' | 'clue' | 'length';
	/** A swarm's health is its number, on any floor. */
	readonly swarm?: number;
};

/** A foe, or one phase or head of a guardian. `health` is a factor. The acts come round in turn, and phases share theirs. */
export type Part = {readonly trait: Trait; readonly health: number; readonly acts: readonly Act[]};

export type Named = {
	readonly name: string;
	/** Without its article, if it has one. */
	readonly bareName?: string;
};

export type Foe = Named & {
	readonly id: string;
	readonly parts: readonly Part[];
	/** Its parts are heads, which fight at once. */
	readonly hasHeads?: boolean;
	/** A guardian's favourite. */
	readonly rule?: string;
};

export type Biome = Named & {
	readonly id: string;
	/** Colours as "#rrggbb". */
	readonly palette: Readonly<Record<'ground' | 'wall' | 'floor' | 'hidden' | 'accent', string>>;
	/** ASCII: a wall repeats its characters in turn, and a floor is strewn with its own. */
	readonly glyphs: {readonly wall: string; readonly floor: string};
	/** At rank 0 a floor brings one of these. */
	readonly rules: readonly string[];
	/** A run may open here, under this rule. */
	readonly opening?: string;
	/** The mildest first. */
	readonly monsters: readonly string[];
	/** The first is at home here alone. */
	readonly guardians: readonly string[];
};

/** So much on floor 1, and so much more on each floor below. */
export type Price = readonly [first: number, perFloor: number];

export type Numbers = {
	readonly terms: Terms;
	/** By the length of the proof, from 2. */
	readonly blows: readonly number[];
	readonly hintFactor: number;
	/** What each heart that a foe has taken adds to the factor of every blow at it. So a fight that goes badly ends soon. */
	readonly fury: number;
	/** The share of a foe's health that a fight's first blow may take. So a great blow is better saved, and no fight is one move. */
	readonly opening: number;
	/** Of a hall's foe, by floor. Below the last, each floor multiplies it by `deeper`. */
	readonly health: readonly number[];
	readonly deeper: number;
	/** Factors of health: a champion; at rank 0, a foe under a rule that is new, and the first guardian. */
	readonly champion: number;
	readonly novice: number;
	/** On floor 1 at rank 0, each act after a foe's first takes so many moves more. */
	readonly grace: number;
	readonly amuletDepth: number;
	/** The floor from which a board may have two rules. */
	readonly mixedDepth: number;
	readonly bounty: Readonly<Record<Card['kind'], Price>>;
	readonly prices: Readonly<Record<'relic' | 'heart' | 'rest' | 'sale', Price>>;
	/** The first tome's price, and what each one that is held adds to it. */
	readonly tomePrice: readonly [first: number, perTome: number];
	/** Relics in a choice and in a shop, tomes in a shop, pacts at a shrine, and the hearts of a rest and of a relic forgone. */
	readonly counts: Readonly<Record<'offer' | 'stock' | 'tomes' | 'pacts' | 'rest' | 'pass', number>>;
};

/** All that a board follows from. It is plain data, so a thread can deal it and a cache can keep it by its JSON. */
export type BoardKey = {readonly seed: string; readonly order: BoardOrder};

export type Ruleset = {
	/** Raise it with any change that a stored run would notice. */
	readonly revision: number;
	readonly numbers: Numbers;
	readonly orders: Readonly<Record<Card['order'], Omit<BoardOrder, 'rules'>>>;
	/** Must give what `dealKey` gives. A front end puts its cache here. */
	readonly deal: (key: BoardKey) => RuledRoom;
	/** The rules that may join another. */
	readonly seconds: readonly string[];
	/** The first of each is the default; that of `foes` opens a run at rank 0. */
	readonly heroes: readonly Hero[];
	readonly foes: readonly Foe[];
	readonly guardians: readonly Foe[];
	readonly biomes: readonly Biome[];
	readonly relics: readonly Relic[];
	/** The relics that read at a glance. At rank 0 the first choice is among them. */
	readonly starters: readonly string[];
	readonly tomes: readonly Piece[];
	readonly pacts: readonly Pact[];
	/** From rank 1. A run holds that of its rank, and all before it. */
	readonly ranks: readonly Piece[];
};
