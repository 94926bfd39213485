import * as v from 'valibot';
import type {Cell, Point} from '../../../../board/grid.js';
import {wholeNumber} from '../../../../board/schema.js';
import {type DigCounts, noDigs, type RoomPlay} from '../../../../room/play.js';
import {roomPlaySchema} from '../../../../room/schema.js';
import {type SavedSlot, slot} from '../../../../run/model/slot.js';
import {numbers} from '../numbers.js';
import {type GoldSource, goldSources} from './events.js';
import {type Card, prizeTypes} from './pieces.js';

const cells = (): v.GenericSchema<unknown, readonly Cell[]> => v.array(wholeNumber());
const text = (): v.GenericSchema<unknown, string> => v.pipe(v.string(), v.maxLength(300), v.regex(/^[ -~]*$/));
const texts = (): v.GenericSchema<unknown, readonly string[]> => v.array(text());

// Of the run.

export const gold = slot('gold', () => wholeNumber(), 0);
/** Hundredths of a gold piece that a share has left over. It starts nearly full, so that a first leap never pays 0. */
export const dust = slot('dust', () => wholeNumber(0, 99), 99);
export const shards = slot('shards', () => wholeNumber(0, numbers.shards.length), 0);
export const isPractice = slot('practice', () => v.boolean(), false);
/** Which of the biomes on offer this floor is. */
export const way = slot('way', () => wholeNumber(0, 1), 0);
/** The choices of a relic that wait, oldest first. */
export const offers = slot<readonly (readonly string[])[]>('offers', () => v.array(texts()), []);

export type Row = {readonly streak: number; readonly last?: Cell | undefined};
/** The leaps in a row. */
export const row = slot<Row>('row', () => v.object({streak: wholeNumber(), last: v.optional(wholeNumber())}), {
	streak: 0,
});

export type FloorState = {
	readonly torch: number;
	/** The rooms on which the torch has been spent. */
	readonly lit: readonly Cell[];
	/** Wares that are sold, and powers that work once a floor. */
	readonly spent: readonly string[];
	/** The shop's relics, from when it is first entered. */
	readonly stock: readonly string[];
	readonly rerolls: number;
	/** How many choices of a relic have been drawn. */
	readonly draws: number;
	/** A pact that was sworn on this floor leaves the rooms that were visited by then as they were. */
	readonly sworn?: {readonly pact: string; readonly spared: readonly Cell[]}[] | undefined;
};

export const freshFloor: FloorState = {torch: 0, lit: [], spent: [], stock: [], rerolls: 0, draws: 0};

export const floorState = slot<FloorState>(
	'floor',
	() =>
		v.object({
			torch: wholeNumber(),
			lit: cells(),
			spent: texts(),
			stock: texts(),
			rerolls: wholeNumber(),
			draws: wholeNumber(),
			sworn: v.optional(v.array(v.object({pact: text(), spared: cells()}))),
		}),
	freshFloor,
);

/** Its `answer` is the proof, in a line. */
export type BestLeap = Readonly<Record<'gold' | 'multiplier' | 'depth', number>> & {readonly answer: string};

export type Ledger = {
	readonly earned: Readonly<Partial<Record<GoldSource, number>>>;
	/** By hand, without Tidy's. */
	readonly digs: DigCounts;
	readonly longestStreak: number;
	readonly best?: BestLeap | undefined;
	/** The biomes of the floors down to the amulet. */
	readonly path: readonly string[];
};

export const ledger = slot<Ledger>(
	'ledger',
	() => {
		const count = wholeNumber();
		return v.object({
			earned: v.record(v.picklist(goldSources), count),
			digs: v.object({plain: count, leap: count, deep: count, guess: count}),
			longestStreak: count,
			best: v.optional(v.object({gold: count, multiplier: count, depth: count, answer: text()})),
			path: texts(),
		});
	},
	{earned: {}, digs: noDigs, longestStreak: 0, path: []},
);

// Of a room.

/** A board of traps, and where its first tile lies on the room's floor. */
export type Puzzle = {readonly corner: Point; readonly play: RoomPlay};

export const puzzles = slot<readonly Puzzle[]>(
	'puzzles',
	() => v.array(v.object({corner: v.tuple([wholeNumber(), wholeNumber()]), play: roomPlaySchema()})),
	[],
);

export const roomCard = slot<Card | null>(
	'card',
	() => v.object({rules: texts(), grade: wholeNumber(1, 5), prize: v.picklist(prizeTypes), isDense: v.boolean()}),
	null,
);

/** The rock on which a chest or a guardian sits. */
export const seat = slot<Cell | null>('seat', () => wholeNumber(), null);

/** In a lair, whose board has no mark for them: tiles that are known to be harmless, and pay nothing. */
export const lairMarks = slot('marks', cells, []);

/** Whatever is counted within one room, by name. */
export const tallies = slot<Readonly<Record<string, number>>>('tallies', () => v.record(v.string(), wholeNumber()), {});

export const allSlots: readonly SavedSlot[] = [
	...[gold, dust, shards, isPractice, way, offers, row, floorState, ledger],
	...[puzzles, roomCard, seat, lairMarks, tallies],
];
