import {areaOf, largestSide, type Size} from '../board/grid.js';
import type {Layout} from '../board/lay.js';
import {mostFairMines} from '../solver/sums/deal/most-mines.js';
import {InputError} from '../text/input-error.js';
import {capitalised} from '../text/phrases.js';
import {type Range, requireInRange} from '../text/range.js';

/** The hardest reasoning that a no-guess board needs: one clue; two clues together; a chain, or the count of mines. */
export const levels = [1, 2, 3] as const;
export type Level = (typeof levels)[number];

/** What sets one board's records apart from another's. */
export type BoardKind = Layout & {
	readonly noGuess: boolean;
	/** Only with `noGuess`. Without it, the board is any that logic can win. */
	readonly level?: Level | undefined;
	/** The rules of ranked Minesweeper elsewhere. */
	readonly standard?: boolean | undefined;
	/** A needless guess always kills, and a forced one never. */
	readonly judged?: boolean | undefined;
};

export type Setup = BoardKind & {
	readonly noFlags?: boolean | undefined;
	/** The 3BV that the board is dealt within. */
	readonly bbbv?: Range | undefined;
	/** In seconds. */
	readonly timeLimit?: number | undefined;
};

export function kindOf({width, height, mines, noGuess, level, standard, judged}: BoardKind): BoardKind {
	return {width, height, mines, noGuess, ...(level && {level}), ...(standard && {standard}), ...(judged && {judged})};
}

export function isSameKind(first: BoardKind, second: BoardKind): boolean {
	const keys = ['width', 'height', 'mines', 'noGuess', 'level', 'standard', 'judged'] as const;
	return keys.every(key => (first[key] || 0) === (second[key] || 0));
}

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

export function presetLayout(name: PresetName, isStandard?: boolean): Layout {
	return isStandard && name === 'beginner' ? {width: 8, height: 8, mines: 10} : presets[name];
}

type Named = Layout & Pick<Setup, 'standard'>;

export function presetNameOf({width, height, mines, standard}: Named): PresetName | undefined {
	return presetNames.find(name => {
		const preset = presetLayout(name, standard);
		return preset.width === width && preset.height === height && preset.mines === mines;
	});
}

/** The 3BV that a best time needs. */
export function rankedBbbv(kind: Named): number {
	const name = kind.standard ? presetNameOf(kind) : undefined;
	return name ? {beginner: 2, intermediate: 30, expert: 100}[name] : 0;
}

/** "Expert", or "20x10/30" for a custom board: width, height and mines. */
export function layoutTitle(layout: Named): string {
	const name = presetNameOf(layout);
	return name ? capitalised(name) : `${layout.width}x${layout.height}/${layout.mines}`;
}

export function bbbvText({least, most}: Range): string {
	return `3BV of ${least === most ? least : most < largestSide ** 2 ? `${least} to ${most}` : `${least} or more`}`;
}

/** How a game departs from the usual rules, as in "no-guess 2" and "judged". */
export function variantsOf({noGuess, level, standard, judged, noFlags, bbbv}: Setup): string[] {
	const fairness = noGuess && `no-guess${level ? ` ${level}` : ''}`;
	return [standard && 'standard', fairness, judged && 'judged', noFlags && 'no flags', bbbv && bbbvText(bbbv)].filter(
		word => typeof word === 'string',
	);
}

function checkBbbv(setup: Setup, {least, most}: Range): void {
	if (!(Number.isInteger(least) && Number.isSafeInteger(most) && least >= 0))
		throw new InputError(`A range of 3BV takes two whole numbers, not ${least} and ${most}.`);
	if (least > most) throw new InputError(`The least 3BV, ${least}, is more than the most, ${most}.`);
	const greatest = areaOf(setup) - setup.mines;
	if (least > greatest || most < 1)
		throw new InputError(`No such board has a ${bbbvText({least, most})}: it cannot be under 1 or over ${greatest}.`);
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
	if (setup.bbbv) checkBbbv(setup, setup.bbbv);
	if (!noGuess) return;
	if (setup.standard) throw new InputError('A standard board is left to chance, so it cannot be no-guess too.');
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
