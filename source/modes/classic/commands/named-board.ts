import {largestSide} from '../../../board/grid.js';
import type {Layout} from '../../../board/lay.js';
import {type Flags, refuseMore, wholeNumberIn} from '../../../cli/arguments.js';
import {
	checkSetup,
	levels,
	mineRange,
	type PresetName,
	presetLayout,
	presetNames,
	type Setup,
	sideRange,
} from '../../../game/setup.js';
import {InputError} from '../../../text/input-error.js';
import {quoted} from '../../../text/printable.js';
import type {Range} from '../../../text/range.js';

function presetIn(word = ''): PresetName | undefined {
	return presetNames.find(name => name === word.toLowerCase());
}

function layoutIn(words: readonly string[], isStandard?: boolean): Layout {
	const [first = '', columns = '', mines = ''] = words;
	const preset = presetIn(first);
	if (preset) {
		refuseMore(words.slice(1), preset);
		return presetLayout(preset, isStandard);
	}
	if (words.length !== 3) {
		const fault = words.length === 0 ? 'The board is missing' : `${quoted(words.join(' '), 30)} is no board`;
		throw new InputError(`${fault}: give ${presetNames.join(', ')} or three numbers, ROWS COLUMNS MINES.`);
	}
	const size = {height: wholeNumberIn(first, 'Rows', sideRange), width: wholeNumberIn(columns, 'Columns', sideRange)};
	const name = `Mines on ${size.height} rows by ${size.width} columns`;
	return {...size, mines: wholeNumberIn(mines, name, mineRange(size))};
}

/** Reads --3bv: "30-50", "30-", "-50" or "40". */
export function bbbvIn({bbbv: text}: Flags): Range | undefined {
	if (text === undefined) return undefined;
	const [, least, dash, most] = /^\s*(\d{0,9})\s*([-\u2013]|\.\.|to)?\s*(\d{0,9})\s*$/.exec(text) ?? [];
	if ((!least && !most) || (least && most && !dash))
		throw new InputError(`--3bv takes a range such as 30-50, 30- or -50, not ${quoted(text, 24)}.`);
	return {least: Number(least || 1), most: Number(dash ? most || largestSide ** 2 : least)};
}

/** The game that a preset's name, or ROWS COLUMNS MINES, asks for. */
export function setupIn(words: readonly string[], flags: Flags): Setup {
	const {noGuess = false, standard, judged, noFlags, timeLimit} = flags;
	const level = levels.find(each => each === flags.level);
	const variants = {noGuess, ...(level && {noGuess: true, level}), standard, judged, noFlags, bbbv: bbbvIn(flags)};
	const setup = {...layoutIn(words, standard), ...variants, timeLimit};
	checkSetup(setup);
	return setup;
}
