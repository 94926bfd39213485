import type {Action} from '../../../app/actions.js';
import type {AppState} from '../../../app/app-state.js';
import type {PlayController} from '../../../app/feature.js';
import {changeSettings} from '../../../app/navigation.js';
import {perform} from '../../../app/perform.js';
import {takeUp} from '../../../app/play/plays.js';
import {changePlayScreen, playOf, playScreenOf} from '../../../app/play/screen.js';
import {ruledEntries} from '../../../app/room/state/aids.js';
import {rulesOf} from '../../../board/rules/combine.js';
import type {Rule} from '../../../board/rules/rule.js';
import {isOpenIn, type RoomPlay, roomCovers} from '../../../room/play.js';
import {lessonOf, type RuleLesson} from '../../../room/teaching.js';
import type {RoomMove} from '../../../room/turn.js';
import type {SingleRoomPlay} from '../../../storage/kinds/room.js';
import {idOf} from '../../../storage/session.js';
import {roomController} from './controller.js';
import {makeRoomMove, roomSeen} from './turn.js';

/** The rule being taught and those still to come, and what follows the last. */
export type Course = {readonly rules: readonly string[]; readonly after: Action};

export type RuleCoaching = {
	readonly rule: Rule;
	readonly progress: 'going' | 'passed' | 'failed';
	/** While it is going: the move that is asked for, and its place among the three. */
	readonly step?: (RuleLesson['steps'][number] & {readonly number: number}) | undefined;
};

function ruleOf(id: string): Rule {
	return rulesOf([id]).all[0] as Rule;
}

function isMade(play: RoomPlay, move: RoomMove): boolean {
	if (move.type === 'note') return play.notes[move.letter] === move.number;
	if (!('cell' in move)) return false;
	if (move.type === 'suspect') return play.suspect === move.cell;
	if (move.type === 'dig') return isOpenIn(play, move.cell);
	return play.cover[move.cell] === roomCovers.flag || play.certain.traps.includes(move.cell);
}

export function ruleCoachingOf(state: AppState): RuleCoaching | undefined {
	const {course, play} = playScreenOf(state) ?? {};
	if (!course || play?.kind !== 'room') return undefined;
	const rule = ruleOf(course.rules[0] as string);
	const {status} = play.room.play;
	if (status === 'lost') return {rule, progress: 'failed'};
	const steps = lessonOf(rule).steps.map((step, index) => ({...step, number: index + 1}));
	const step = status === 'won' ? undefined : steps.find(({move}) => !isMade(play.room.play, move));
	return {rule, step, progress: step ? 'going' : 'passed'};
}

/** A lesson is played as a room is, but is never saved, timed or counted. */
function lessonController(course: Course): PlayController<SingleRoomPlay> {
	const onward = (state: AppState): AppState =>
		teach(state, course.rules.slice(Number(ruleCoachingOf(state)?.progress !== 'failed')), course.after);
	const move = (state: AppState, action: {move: RoomMove}): AppState =>
		changePlayScreen(makeRoomMove(state, action.move), {ending: []});
	const {clock: _, ...untimed} = roomController;
	return {
		...untimed,
		slot: () => 'lesson',
		isWorthKeeping: () => false,
		context: state => (ruleCoachingOf(state)?.progress === 'going' ? 'rule-lesson' : 'lesson-over'),
		command: (state, play, text) =>
			['skip', 'next'].includes(text) ? {type: 'next-lesson'} : roomController.command?.(state, play, text),
		more: (state, {room}) => ({entries: ruledEntries(state, roomSeen(room.play)), labels: {'?': 'RULES'}}),
		handlers: {
			...roomController.handlers,
			'room-move': move,
			'next-lesson': onward,
			new: onward,
			restart: state => teach(state, course.rules, course.after),
			copy: state => state,
			pause: state => state,
		},
	};
}

/** Back to the play in hand, or with none to the menu. */
function wayBack(state: AppState): Action {
	const play = playOf(state);
	return playScreenOf(state)?.course?.after ?? (play ? {type: 'continue', id: idOf(play)} : {type: 'menu'});
}

/** Gives a lesson in each of these rules, and then goes on. */
export function teach(state: AppState, rules: readonly string[], after: Action = wayBack(state)): AppState {
	const [id] = rules;
	if (id === undefined) return perform(state, after);
	const {play, steps} = lessonOf(ruleOf(id));
	const room = {id: `lesson-${id}-${state.launched}`, seed: id, grade: 1, play, elapsed: 0, log: '', practice: true};
	const course = {rules, after};
	const met = changeSettings(state, {rulesMet: [...new Set([...state.settings.rulesMet, id])]});
	const lesson: SingleRoomPlay = {kind: 'room', room, cursor: steps[0]?.cell ?? 0, revision: 0};
	return changePlayScreen(
		takeUp({...met, launched: met.launched + 1}, lesson, lessonController(course) as PlayController),
		{course},
	);
}
