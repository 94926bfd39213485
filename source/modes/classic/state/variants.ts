import type {Entry} from '../../../app/app-state.js';
import type {Layout} from '../../../board/lay.js';
import {type Level, levels, type PresetName, presetLayout, type Setup} from '../../../game/setup.js';
import type {Settings} from '../../../storage/settings.js';

const details: Readonly<Record<Level, string>> = {
	1: 'Level 1: one number at a time is always enough.',
	2: 'Level 2: it takes two numbers together, as in 1-1 and 1-2.',
	3: 'Level 3: it takes a chain of numbers, or counting the mines.',
};

/** The part of a new game's setup that the no-guess setting decides. */
export function fairnessIn({noGuess, noGuessLevel}: Settings): Pick<Setup, 'noGuess' | 'level'> {
	const level = noGuess ? levels.find(each => each === noGuessLevel) : undefined;
	return level ? {noGuess, level} : {noGuess};
}

/** All of a new game's setup that the settings decide, but its size and its time limit. */
export function variantsIn(settings: Settings): Omit<Setup, keyof Layout | 'bbbv'> {
	const {standard, judged, noFlags} = settings;
	return {...fairnessIn(settings), ...(standard && {standard}), ...(judged && {judged}), ...(noFlags && {noFlags})};
}

export function presetSetup(settings: Settings, name: PresetName): Setup {
	const timeLimit = settings.presetTimeLimit || undefined;
	return {...presetLayout(name, settings.standard), ...variantsIn(settings), timeLimit};
}

/** Steps from off to on, then through the levels. */
export function fairnessEntry(settings: Settings): Entry {
	const {noGuess, level = 0} = fairnessIn(settings);
	const isLast = level === levels.length;
	return {
		label: 'No-guess',
		value: level ? `level ${level}` : noGuess ? 'on' : 'off',
		detail: level
			? details[level]
			: `Deal only classic boards that logic alone can win.${noGuess ? ' Again for levels.' : ''}`,
		action: {type: 'set', patch: {standard: false, noGuess: !isLast, noGuessLevel: noGuess && !isLast ? level + 1 : 0}},
	};
}
