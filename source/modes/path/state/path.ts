import type {Entry} from '../../../app/app-state.js';
import {presets} from '../../../game/setup.js';
import type {Records} from '../../../storage/records.js';
import {allDelves} from '../../delve/rules/records.js';

/** A Beginner board on which one number at a time is always enough. */
export const firstWinEntry: Entry = {
	label: 'First win',
	aside: 'no guessing',
	detail: 'A Beginner board that logic alone can win, one number at a time.',
	action: {type: 'start-game', setup: {...presets.beginner, noGuess: true, level: 1}},
};

export const firstDelveEntry: Entry = {
	label: 'First delve',
	detail: 'You can read a board. Now go down, where rooms have rules of their own.',
	action: {type: 'start-delve'},
};

export function winsIn({classic: {boards, assisted, dailies, practice}}: Records): number {
	return [...boards, assisted, dailies, practice].reduce((sum, {won}) => sum + won, 0);
}

export function hasDelved({delve}: Records): boolean {
	return allDelves(delve).runs > 0;
}
