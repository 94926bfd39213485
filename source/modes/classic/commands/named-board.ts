import type {Layout} from '../../../board/lay.js';
import {type Flags, refuseMore, wholeNumberIn} from '../../../cli/arguments.js';
import {
	checkSetup,
	levels,
	mineRange,
	type PresetName,
	presetNames,
	presets,
	type Setup,
	sideRange,
} from '../../../game/setup.js';
import {InputError} from '../../../text/input-error.js';
import {quoted} from '../../../text/printable.js';

export function presetIn(word = ''): PresetName | undefined {
	return presetNames.find(name => name === word.toLowerCase());
}

function layoutIn(words: readonly string[]): Layout {
	const [first = '', columns = '', mines = ''] = words;
	const preset = presetIn(first);
	if (preset) {
		refuseMore(words.slice(1), preset);
		return presets[preset];
	}
	if (words.length !== 3) {
		const fault = words.length === 0 ? 'The board is missing' : `${quoted(words.join(' '), 30)} is no board`;
		throw new InputError(`${fault}: give ${presetNames.join(', ')} or three numbers, ROWS COLUMNS MINES.`);
	}
	const size = {height: wholeNumberIn(first, 'Rows', sideRange), width: wholeNumberIn(columns, 'Columns', sideRange)};
	const name = `Mines on ${size.height} rows by ${size.width} columns`;
	return {...size, mines: wholeNumberIn(mines, name, mineRange(size))};
}

/** The game that a preset's name, or ROWS COLUMNS MINES, asks for. */
export function setupIn(words: readonly string[], {noGuess = false, level: asked, timeLimit}: Flags): Setup {
	const level = levels.find(each => each === asked);
	const setup = {...layoutIn(words), noGuess, ...(level && {noGuess: true, level}), timeLimit};
	checkSetup(setup);
	return setup;
}
