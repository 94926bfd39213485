import type {AppState} from '../../../app/app-state.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {isUnsettled} from '../../../board/board.js';
import {parseCell} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {isCleared} from '../../../run/runs.js';
import {boardOf, isFinished, type Play} from '../../../storage/session.js';
import {type Gesture, type Lesson, lessons} from './lesson-list.js';

/** Where the player is in a lesson, and what to say about it. */
export type Coaching = {
	readonly index: number;
	readonly title: string;
	readonly progress: 'going' | 'passed' | 'failed';
	readonly text: string;
	readonly cell?: Cell | undefined;
	readonly teaches?: Gesture | undefined;
};

function progressOf({leaving}: Lesson, play: Play): Coaching['progress'] | 'leaving' {
	if (play.kind === 'game') return play.game.status === 'won' ? 'passed' : isFinished(play) ? 'failed' : 'going';
	if (play.kind !== 'run' || isFinished(play)) return 'failed';
	const {run} = play;
	if (run.roomsCleared === 0) return 'going';
	return leaving !== undefined && isCleared(run, run.room.at) ? 'leaving' : 'passed';
}

export function coachingOf(state: AppState): Coaching | undefined {
	const {lesson: index, play} = playScreenOf(state) ?? {};
	const lesson = index === undefined ? undefined : lessons[index];
	if (index === undefined || !lesson || !play) return undefined;
	const {title, steps, moral, leaving = ''} = lesson;
	const progress = progressOf(lesson, play);
	if (progress === 'passed') return {index, title, progress, text: `Well done. ${moral}`};
	if (progress === 'failed') return {index, title, progress, text: 'That was a mine. No harm done here: try again.'};
	if (progress === 'leaving') return {index, title, progress: 'going', text: leaving};
	const board = boardOf(play);
	const step = steps.find(({cell}) => isUnsettled(board, parseCell(board.field, cell))) ?? steps.at(-1);
	return {
		index,
		title,
		progress,
		text: step?.text ?? '',
		teaches: step?.teaches,
		cell: step && parseCell(board.field, step.cell),
	};
}

export function isLessonOver(state: AppState): boolean {
	return (coachingOf(state)?.progress ?? 'going') !== 'going';
}
