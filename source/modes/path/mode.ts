import type {Bare} from '../../app/actions.js';
import {all} from '../../app/keys/binding.js';
import type {Mode} from '../../app/mode.js';
import {menu} from './menu.js';
import {nextLesson, startLesson} from './state/lessons.js';

declare module '../../app/mode.js' {
	interface Actions {
		lesson: {index: number};
		/** The same lesson again, if it was failed. */
		'next-lesson': Bare;
	}
	interface Contexts {
		'lesson-over': true;
	}
	interface PlayScreen {
		/** Set while the play is a lesson. */
		readonly lesson?: number | undefined;
	}
}

export const mode: Mode = {
	id: 'path',
	menu,
	contexts: {'lesson-over': ['helped', 'leaving']},
	bindings: [
		{contexts: ['lesson-over'], name: 'Enter', hint: 'Enter go on', keys: all('enter n', {type: 'next-lesson'})},
	],
	handlers: {lesson: (state, {index}) => startLesson(state, index), 'next-lesson': nextLesson},
};
