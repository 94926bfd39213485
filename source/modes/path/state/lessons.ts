import {type AppState, say} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {toMenu} from '../../../app/navigation.js';
import {controllerOf, takeUp} from '../../../app/play/plays.js';
import {changePlayScreen, playOf, withCursor} from '../../../app/play/screen.js';
import {type Board, covers, flagAt} from '../../../board/board.js';
import {parseCell} from '../../../board/coordinates.js';
import {fieldFromRows} from '../../../board/field.js';
import type {Move} from '../../../board/moves.js';
import {gameOnBoard} from '../../../game/game.js';
import {dealRoom, explored, type Run, startRun, withExplored} from '../../../run/runs.js';
import {defaultDungeonSettings} from '../../../run/settings.js';
import {boardOf, type Play} from '../../../storage/session.js';
import {lessonPresenter} from '../views/coached.js';
import {coachingOf, isLessonOver} from './coaching.js';
import {type Lesson, lessons} from './lesson-list.js';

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

/** A second press of FLAG must neither undo a step nor spoil the next. */
function objectionTo(state: AppState, {type, cell}: Move): string | undefined {
	const {cell: marked, teaches} = coachingOf(state) ?? {};
	const board = boardOf(playOf(state) as Play);
	if (type !== 'flag') return undefined;
	if (flagAt(board, cell) > 0) return board.field.tiles[cell] === '*' ? 'That flag is right: leave it.' : undefined;
	return cell === marked && teaches !== 'flag' ? 'This one needs no flag.' : undefined;
}

/** Every step begins with its cell selected, as the first does. */
function onNextStep(before: AppState, state: AppState): AppState {
	const cell = coachingOf(state)?.cell;
	return cell === undefined || cell === coachingOf(before)?.cell ? state : withCursor(state, cell);
}

/** A lesson is played as a game or a run is, but is never saved or counted, and leads on to the next. */
function lessonController(controller: PlayController, index: number): PlayController {
	return {
		...controller,
		slot: () => 'lesson',
		isLesson: true,
		present: lessonPresenter,
		isWorthKeeping: () => false,
		context: (state, play) => (isLessonOver(state) ? 'lesson-over' : controller.context(state, play)),
		handlers: {
			...controller.handlers,
			move: (state, action) => {
				const objection = objectionTo(state, action.move);
				return objection ? say(state, objection, 'yellow') : onNextStep(state, controller.handlers.move(state, action));
			},
			new: nextLesson,
			restart: state => startLesson(state, index),
		},
	};
}

/** After the last lesson comes the menu. */
export function startLesson(state: AppState, index: number): AppState {
	const lesson = lessons[index];
	if (!lesson) return toMenu(state);
	const play = lessonPlay(lesson);
	return changePlayScreen(takeUp(state, play, lessonController(controllerOf(state, play), index)), {lesson: index});
}

export function nextLesson(state: AppState): AppState {
	const coaching = coachingOf(state);
	return startLesson(state, (coaching?.index ?? 0) + Number(coaching?.progress !== 'failed'));
}
