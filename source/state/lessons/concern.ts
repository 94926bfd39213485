import {type Board, covers} from '../../board/board.js';
import {parseCell} from '../../board/coordinates.js';
import {fieldFromRows} from '../../board/field.js';
import {gameOnBoard} from '../../classic/game.js';
import {dealRoom, explored, type Run, startRun, withExplored} from '../../content/runs.js';
import {defaultDungeonSettings} from '../../dungeon/settings.js';
import type {Play} from '../../storage/session.js';
import type {AppState} from '../app-state.js';
import type {Concern, Mode} from '../concern.js';
import {all} from '../keys/binding.js';
import {toMenu} from '../navigation.js';
import {modeOf, takeUp} from '../play/plays.js';
import {changePlayScreen} from '../play/screen.js';
import {coachingOf, isLessonOver} from './coaching.js';
import {type Lesson, lessons} from './lesson-list.js';

declare module '../actions.js' {
	interface Actions {
		lesson: {index: number};
		/** The same lesson again, if it was failed. */
		'next-lesson': Bare;
	}
}

declare module '../keys/binding.js' {
	interface Contexts {
		'lesson-over': true;
	}
}

function boardOfPicture(picture: readonly string[]): Board {
	const field = fieldFromRows(picture.map(row => row.replaceAll('o', '.').replaceAll('F', '*')));
	return {field, cover: picture.join('').replace(/[^oF]/g, covers.hidden).replaceAll('F', covers.flag)};
}

function lessonRun(place: 'entrance' | 'stairs', board: Board): Run {
	const run = startRun({...defaultDungeonSettings, id: 'lesson', seed: 'lesson'});
	const at = run.plan[place];
	const room = dealRoom(run, at);
	const doors = room.doors.map(({side}) => ({side, offset: 1}));
	return {...run, exploration: withExplored(run.exploration, at, explored.entered), room: {...room, board, doors}};
}

function lessonPlay({picture, room, steps}: Lesson): Play {
	const board = boardOfPicture(picture);
	const base = {cursor: parseCell(board.field, steps[0]?.cell ?? 'A1'), revision: 0};
	return room
		? {...base, kind: 'run', run: lessonRun(room, board), log: []}
		: {...base, kind: 'game', game: gameOnBoard(board, 'lesson')};
}

/** A lesson is played as a game or a run is, but is never saved or counted, and leads on to the next. */
function lessonMode(mode: Mode, index: number): Mode {
	return {
		...mode,
		slot: () => 'lesson',
		isWorthKeeping: () => false,
		context: (state, play) => (isLessonOver(state) ? 'lesson-over' : mode.context(state, play)),
		handlers: {...mode.handlers, new: nextLesson, restart: state => startLesson(state, index)},
	};
}

/** After the last lesson comes the menu. */
function startLesson(state: AppState, index: number): AppState {
	const lesson = lessons[index];
	if (!lesson) return toMenu(state);
	const play = lessonPlay(lesson);
	return changePlayScreen(takeUp(state, play, lessonMode(modeOf(state, play), index)), {lesson: index});
}

function nextLesson(state: AppState): AppState {
	const coaching = coachingOf(state);
	return startLesson(state, (coaching?.index ?? 0) + Number(coaching?.progress !== 'failed'));
}

export const lessonConcern: Concern = {
	contexts: {'lesson-over': ['helped', 'leaving']},
	bindings: [
		{contexts: ['lesson-over'], name: 'Enter', hint: 'Enter go on', keys: all('enter n', {type: 'next-lesson'})},
	],
	handlers: {lesson: (state, {index}) => startLesson(state, index), 'next-lesson': nextLesson},
};
