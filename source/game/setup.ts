import {areaOf, largestSide, type Size} from '../board/grid.js';
import type {Layout} from '../board/lay.js';
import {mostFairMines} from '../solver/sums/deal/deal.js';
import {InputError} from '../text/input-error.js';
import {type Range, requireInRange} from '../text/range.js';

/** The hardest reasoning that a no-guess board needs: one clue; two clues together; a chain, or the count of mines. */
export const levels = [1, 2, 3] as const;
export type Level = (typeof levels)[number];

export type Setup = Layout & {
	readonly noGuess: boolean;
	/** Only with `noGuess`. Without it, the board is any that logic can win. */
	readonly level?: Level | undefined;
	/** In seconds. */
	readonly timeLimit?: number | undefined;
};

export const presets = {
	beginner: {width: 9, height: 9, mines: 10},
	intermediate: {width: 16, height: 16, mines: 40},
	expert: {width: 30, height: 16, mines: 99},
} as const satisfies Record<string, Layout>;

export type PresetName = keyof typeof presets;
export const presetNames = Object.keys(presets) as PresetName[];

export const sideRange: Range = {least: 2, most: largestSide};

export function mineRange(size: Size): Range {
	return {least: 1, most: areaOf(size) - 1};
}

export function presetNameOf({width, height, mines}: Layout): PresetName | undefined {
	return presetNames.find(name => {
		const preset = presets[name];
		return preset.width === width && preset.height === height && preset.mines === mines;
	});
}

/** "Expert", or "20x10/30" for a custom board: width, height and mines. */
export function layoutTitle(layout: Layout): string {
	const name = presetNameOf(layout);
	return name ? name.charAt(0).toUpperCase() + name.slice(1) : `${layout.width}x${layout.height}/${layout.mines}`;
}

/** "no-guess" or "no-guess 2"; nothing for a board that may take a guess. */
export function fairnessOf({noGuess, level}: Pick<Setup, 'noGuess' | 'level'>): string | undefined {
	return noGuess ? `no-guess${level ? ` ${level}` : ''}` : undefined;
}

/** Throws an InputError, with the allowed range, for a game that cannot be dealt. */
export function checkSetup(setup: Setup): void {
	const {width, height, mines, noGuess, timeLimit} = setup;
	requireInRange('Rows', height, sideRange);
	requireInRange('Columns', width, sideRange);
	requireInRange(`Mines on ${height} rows by ${width} columns`, mines, mineRange(setup));
	if (timeLimit !== undefined && !(Number.isInteger(timeLimit) && timeLimit >= 1)) {
		throw new InputError(`The time limit must be a whole number of seconds, from 1 up, not ${timeLimit}.`);
	}
	if (!noGuess) return;
	if (setup.level !== undefined) requireInRange('The level', setup.level, {least: 1, most: levels.length});
	const most = mostFairMines(setup);
	if (mines <= most) return;
	const size = `${height} rows by ${width} columns`;
	throw new InputError(
		most === 0
			? `No board of ${size} can be won without a guess.`
			: `A no-guess board of ${size} holds at most ${most} mines, not ${mines}.`,
	);
}
