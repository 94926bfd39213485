import {gameHelp} from '../app/game/help.js';
import {loadedModes} from '../app/registry.js';
import type {Setup} from '../game/setup.js';

export function welcomeLines(isSaved: boolean): string[] {
	return [
		'Welcome to Minedelve.',
		'Open every cell that hides no mine. A number counts the mines around it.',
		'Columns have letters and rows have numbers; a dot is a hidden cell.',
		'Type DA1 and Enter to dig A1, FB2 to flag B2, help for more, or quit.',
		'With a screen reader, try look C3, row 3, clues and quiet.',
		...(isSaved ? [] : ['This is piped play: your saved games and records are left alone.']),
	];
}

/** Only those that the game in hand allows. */
function movesOf({noFlags, standard}: Partial<Setup>): string[] {
	return [
		'DA1, dig A1: open a cell.',
		!noFlags && 'FB2, flag B2: flag a cell. Again for a question mark, and again to clear it.',
		!noFlags && 'chord C3: open all around a number that has its flags.',
		!noFlags && !standard && 'around C3: flag all around a number that needs them all.',
	].filter(line => line !== false);
}

const readings = [
	'board: print the board. board all prints all of a large one.',
	'look C3: a cell and its neighbours. row 3, column C: one line, in words.',
	'clues: the nearest numbers that still have hidden neighbours.',
	'status: the counts alone. quiet: stop, or start, printing after each move.',
];

export function helpLines(own: readonly string[] = gameHelp, setup: Partial<Setup> = {}): string[] {
	const starts = loadedModes().flatMap(({lines}) => lines?.help ?? []);
	return [
		'Commands, in any letter case:',
		...movesOf(setup),
		...readings,
		...own,
		...starts,
		'open PATH, stats, menu, help, quit.',
	];
}
