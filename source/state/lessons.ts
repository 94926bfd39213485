import {type Board, covers} from '../board/board.js';
import {parseCell} from '../board/coordinates.js';
import {fieldFromRows} from '../board/field.js';
import {gameOnBoard} from '../classic/game.js';
import {dealRoom, explored, type Run, startRun, withExplored} from '../content/runs.js';
import {defaultDungeonSettings} from '../dungeon/settings.js';
import type {Play} from '../storage/session.js';
import type {AppState, Handlers} from './app-state.js';
import {coachingOf} from './coaching.js';
import {type Lesson, lessons} from './lesson-list.js';
import {toMenu} from './navigation.js';
import {takeUp} from './plays.js';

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

/** After the last lesson comes the menu. */
function startLesson(state: AppState, index: number): AppState {
	const lesson = lessons[index];
	return lesson ? {...takeUp(state, lessonPlay(lesson)), lesson: index} : toMenu(state);
}

export const lessonHandlers = {
	lesson: (state, {index}) => startLesson(state, index),
	'next-lesson': state => {
		const coaching = coachingOf(state);
		return startLesson(state, (coaching?.index ?? 0) + Number(coaching?.progress !== 'failed'));
	},
} satisfies Partial<Handlers>;
