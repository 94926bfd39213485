import type {Cell, Point, Size} from '../grid.js';
import type {Random} from '../random.js';
import type {ClueSpeech, LawSpeech, Teaching} from './words.js';

/** A room's outline. Of `tiles`, a character a tile, only "#" for rock is read. */
export type Shape = Size & {readonly tiles: string};

/** An entry a tile: 1 for a trap, 0 for safe floor or rock, and -1 where that is not decided. */
export type Traps = ArrayLike<number>;

type Common = Teaching & {
	readonly id: string;
	/** What a proof calls a clue, as in "the liar at C3". A voice's word overrides a reach's. */
	readonly noun?: string;
	/** The share of floor under traps that makes good rooms. A law's overrides a voice's, and a voice's a reach's. */
	readonly density?: number;
	/** Why it cannot share a room with a rule of another part, as a clause after "since"; undefined where it can. */
	readonly clash?: (other: Rule) => string | undefined;
};

/** Which tiles a clue counts. */
export type Reach = Common & {
	readonly part: 'reach';
	/** May include rock. */
	readonly around: (size: Size, cell: Cell) => Cell[];
	/** Where the tiles in reach touch the clue and lie in a ring: their offsets, clockwise. */
	readonly ring?: (size: Size, cell: Cell) => readonly Point[];
	readonly joinsEdges?: boolean;
	/** Tiles are hexagons, and odd rows lie half a tile to the right. */
	readonly isHexagonal?: boolean;
};

/** The floor that one clue reads. `form` tags each tile, and clues of equal form behave alike. */
export type Reading = {readonly tiles: readonly Cell[]; readonly form: readonly number[]};

/** All layouts that have `traps` on the tiles in `read`. Both are masks over the tiles of a reading. */
export type Case = {readonly read: number; readonly traps: number};

/** Unknowns that are not tiles. Each clue depends on one, which takes a value from 0 to `values` - 1. */
export type Secret = {
	readonly values: number;
	/** The values that no two unknowns share. */
	readonly exclusive: readonly number[];
	readonly unknowns: (size: Size) => number;
	readonly unknownOf: (cell: Cell, shown: number) => number;
	/** What a clue truly measures if its unknown has this value; undefined where it could be anything. */
	readonly means: (shown: number, value: number) => number | undefined;
	/** How the player keeps track: with a number noted for each unknown, or with a mark on one clue. */
	readonly aid: 'key' | 'suspect';
	/** Says that an unknown has one of these values. */
	readonly states: (size: Size, unknown: number, values: readonly number[]) => string;
	/** Says that one of these unknowns has an exclusive value, and so no other has. */
	readonly statesOneOf: (size: Size, unknowns: readonly number[], value: number) => string;
	/** Says that no two unknowns share an exclusive value. */
	readonly exclusion: string;
};

/** A safe tile's true measure, and the most that it could be. */
export type Truth = {readonly cell: Cell; readonly measure: number; readonly most: number; readonly isFogged: boolean};

/** What a clue says of the tiles that it reads. */
export type Voice = Common & {
	readonly part: 'voice';
	/** `around` is the floor in the room's reach. */
	readonly read: (shape: Shape, cell: Cell, around: readonly Cell[], reach: Reach) => Reading;
	/** The true number, where bit i of `traps` is set if the reading's tile i is a trap. */
	readonly measure: (form: readonly number[], traps: number) => number;
	/** For long readings: every layout once, in fewer cases than one each. The measure is the same throughout a case. */
	readonly cases?: (form: readonly number[]) => Case[];
	/** The measures that a shown number may stand for, where that is not just itself. */
	readonly meanings?: (shown: number) => number[];
	readonly secret?: Secret;
	/** Where each clue speaks in one of these, `clueOf` says which. */
	readonly voices?: readonly Voice[];
	/** The marks by which labels tell those apart. */
	readonly legend?: readonly (readonly [mark: string, voice: Voice])[];
	/** Draws a room's lies once, so that they stay as they are while the dealer moves traps. Gives what each tile shows. */
	readonly disguise?: (shape: Shape, random: Random) => (truths: readonly Truth[]) => number[];
	/** How a shown number is written, where not as a numeral. */
	readonly label?: (shown: number) => string;
	/** Labels may take three or four characters. */
	readonly isWide?: boolean;
	/** Whether dark and light tiles differ. */
	readonly isChequered?: boolean;
	readonly speech: ClueSpeech;
};

/** Which layouts are lawful. */
export type Law = Common & {
	readonly part: 'law';
	/** The floor of each local piece. Where a piece is a tile and its sides, that tile comes first. */
	readonly pieces: (shape: Shape) => Cell[][];
	/** Tells apart pieces of one size that allow different things, in a room of `count` traps. By default, 0. */
	readonly formOf?: (shape: Shape, tiles: readonly Cell[], count: number) => number;
	/** The form is the number of traps that a piece holds, so that it is told of as a total is. */
	readonly formIsTotal?: boolean;
	/** Whether a piece of so many tiles may hold these traps, a bit a tile. */
	readonly allows: (traps: number, tiles: number, form: number) => boolean;
	/**
	 * What pieces cannot check. Gives decided tiles that together break the law in a room of `count` traps, or
	 * undefined. It may miss a breach while tiles are undecided, but not once all are decided and the pieces hold.
	 */
	readonly breach?: (shape: Shape, traps: Traps, count: number) => Cell[] | undefined;
	/** A lawful layout of about `count` traps. */
	readonly lay: (shape: Shape, count: number, random: Random) => Cell[];
	/** Where a change to a few neighbours is seldom lawful: tiles to turn over together, `from` among them. */
	readonly shift?: (shape: Shape, traps: Traps, from: Cell, random: Random) => Cell[];
	/** Traps that share a side are one body, and are drawn joined. */
	readonly joinsTraps?: boolean;
	readonly speech: LawSpeech;
};

export type Extra = Common & {
	readonly part: 'extra';
	/** The share of clues that show no number. */
	readonly fogShare?: number;
	readonly showsTotals?: boolean;
};

export type Rule = Reach | Voice | Law | Extra | (Common & {readonly part: 'none'});
