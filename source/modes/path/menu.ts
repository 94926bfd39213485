import type {AppState} from '../../app/app-state.js';
import {boardPreview} from '../../app/game/previews.js';
import {totalsOf} from '../../app/registry.js';
import {screenOf} from '../../app/stack.js';
import type {MenuItem} from '../../app/views/menu.js';
import {sketchedBoard} from '../../app/views/previews/samples.js';
import {presets, type Setup} from '../../game/setup.js';

const lessons = {
	order: 10,
	label: 'How to play',
	detail: 'Seven tiny lessons teach it all in a minute or two.',
	action: {type: 'lesson', index: 0},
	preview: () => ({exhibits: [{board: sketchedBoard(['--1..', '-12..', '-1F..', '-1S..'])}]}),
} as const;

const easiest: Setup = {...presets.beginner, noGuess: true, level: 1};

const firstWin = {
	order: 20,
	label: 'First win',
	aside: 'no guessing',
	detail: 'A Beginner board that logic alone can win, one number at a time.',
	action: {type: 'start-game', setup: easiest},
} as const;

const firstDelve = {
	order: 30,
	label: 'First delve',
	detail: 'You can read a board. Now go down, where rooms have rules of their own.',
	action: {type: 'start-delve'},
} as const;

/** The steps that are suggested are the lessons, a first win and a first delve. */
export function menu(state: AppState): MenuItem[] {
	const steps = [
		...(screenOf(state, 'menu')?.offersLessons ? [{...lessons, detail: `New here? ${lessons.detail}`}] : []),
		...(totalsOf(state.records, 'classic').won === 0 ? [firstWin] : []),
		...(totalsOf(state.records, 'delve').played === 0 ? [firstDelve] : []),
	];
	return [
		...steps.map(step => ({...step, section: 'suggested'})),
		{...lessons, section: 'learn'},
		{...firstWin, section: 'learn', preview: () => boardPreview(state, easiest)},
	];
}
