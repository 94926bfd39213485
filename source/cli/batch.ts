import {defaultDungeonSettings} from '../run/settings.js';
import type {FirstDig} from '../solver/sums/guess/bot.js';
import {InputError} from '../text/input-error.js';
import {quoted} from '../text/printable.js';
import {type FlagKey, type Flags, idleFlagsNotice} from './arguments.js';
import {randomWord} from './chance.js';

// The flags of `generate` and `bot`, which every mode reads alike.

export type Batch = {readonly seed: string; readonly count: number; readonly json: boolean};

export const ofGenerate: readonly FlagKey[] = ['seed', 'noGuess', 'start', 'count', 'json'];

export const ofBot: readonly FlagKey[] = ['seed', 'first', 'count', 'json'];

export const ofFloors: readonly FlagKey[] = ['floorSize', 'traps', 'depth'];

export function batchIn({seed = randomWord(), count = 1, json = false}: Flags): Batch {
	return {seed, count, json};
}

export function firstDigIn({first = 'opening'}: Flags): FirstDig {
	if (first === 'safe' || first === 'opening') return first;
	throw new InputError(`--first must be safe or opening, not ${quoted(first, 24)}.`);
}

export type FloorBatch = Batch & Record<'floorSize' | 'traps' | 'depth', number>;

export function floorsIn(flags: Flags): FloorBatch {
	firstDigIn(flags);
	const notice = idleFlagsNotice(flags, ['first', 'start'], 'a dungeon, whose rooms open at their doors');
	if (notice) console.error(notice);
	const {floorSize = defaultDungeonSettings.floorSize, traps = defaultDungeonSettings.traps, depth = 1} = flags;
	return {...batchIn(flags), floorSize, traps, depth};
}

/** The first is the seed itself, and so gives what play deals from it. */
export function seedAt(seed: string, index: number): string {
	return index === 0 ? seed : `${seed}/${index + 1}`;
}
