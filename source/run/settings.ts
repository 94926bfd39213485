import {type Range, requireInRange} from '../text/range.js';

export type DungeonSettings = {
	/** Rooms a side. */
	readonly floorSize: number;
	/** The percentage of a first-floor room's tiles that are trapped. */
	readonly traps: number;
};

/** Everything from which the floors and their rooms follow. */
export type Dungeon = DungeonSettings & {readonly seed: string};

export const floorSizeRange: Range = {least: 2, most: 32};
export const trapsRange: Range = {least: 8, most: 25};
/** Far beyond any run, and low enough for scores to stay exact. */
export const depthRange: Range = {least: 1, most: 1_000_000};
export const defaultDungeonSettings: DungeonSettings = {floorSize: 4, traps: 15};

/** Throws an InputError, with the allowed range, for a setting or a depth that is out of range. */
export function checkDungeon({floorSize, traps}: DungeonSettings, depth = 1): void {
	requireInRange('The floor size', floorSize, floorSizeRange);
	requireInRange('The percentage of traps', traps, trapsRange);
	requireInRange('The depth', depth, depthRange);
}

/**
 * The name of the tally in which a run counts, where that is not the main one: a daily's traps can be printed, and
 * other floors are another game.
 */
export function tallyApartOf(
	run: Partial<DungeonSettings> & {readonly daily?: string | undefined},
): string | undefined {
	if (run.daily !== undefined) return 'Dailies';
	const usual = defaultDungeonSettings;
	const {floorSize = usual.floorSize, traps = usual.traps} = run;
	if (traps !== usual.traps) return `${floorSize}x${floorSize}, ${traps}%`;
	return floorSize === usual.floorSize ? undefined : `${floorSize}x${floorSize}`;
}
