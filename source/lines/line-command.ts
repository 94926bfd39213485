import type {Action} from '../app/actions.js';
import type {AppState} from '../app/app-state.js';
import {coachingCommand} from '../app/typed/coaching.js';
import {parseCommand} from '../app/typed/command.js';
import {playPresenterOf} from '../app/views/play/shown.js';
import type {Setup} from '../game/setup.js';
import {fairnessIn} from '../modes/classic/state/fairness.js';
import {typedRoomSetup} from '../modes/rooms/state/starting.js';
import {InputError} from '../text/input-error.js';
import {entryFor, gameEntries, menuOf, needsAnswer, pendingQuestion} from './questions.js';

/** Reads a board as the command line names one. */
export type SetupReader = (
	words: readonly string[],
	options: {noGuess: boolean; level?: number | undefined; timeLimit?: number},
) => Setup;

function ownCommand(state: AppState, text: string, setupIn: SetupReader): Action | undefined {
	const {settings, records} = state;
	const play = playPresenterOf(state);
	if (text === 'export') return {type: 'exports'};
	if (text === 'replay')
		return {type: 'watch', ...(!play && records.classic.recent[0] && {id: records.classic.recent[0].id})};
	const coaching = text === 'patterns' ? ({type: 'drill-patterns'} as const) : coachingCommand(text);
	if (coaching) return coaching;
	if (text.startsWith('room ')) return {type: 'start-room', setup: typedRoomSetup(text.slice('room '.length))};
	const size = /^custom\b ?(.*)$/.exec(text)?.[1] ?? /^\d+ \d+ \d+$/.exec(text)?.[0];
	if (size === undefined) return gameEntries(state).find(({label}) => label.toLowerCase() === text)?.action;
	const {customTimeLimit} = settings;
	const words = size.split(' ').filter(Boolean);
	return {
		type: 'start-game',
		setup: setupIn(words, {...fairnessIn(settings), ...(customTimeLimit > 0 && {timeLimit: customTimeLimit})}),
	};
}

/** What a line asks the reducer to do, be it an answer or a command. Each mistake throws an InputError of its own. */
export function actionFor(state: AppState, text: string, setupIn: SetupReader): Action {
	const [dialog, play] = [pendingQuestion(state), playPresenterOf(state)];
	if (['quit', 'q', 'exit'].includes(text)) return {type: 'quit'};
	const question = dialog ?? (play ? undefined : menuOf(state));
	const entry = question && entryFor(question, dialog ? text : text || '1');
	if (entry) return entry.action;
	if (dialog && needsAnswer(dialog)) throw new InputError('Answer y or n.');
	const own = ownCommand(state, text, setupIn);
	if (own) return own;
	if (question && (!play || /^\d*$/.test(text))) throw new InputError('That is none of the choices.');

	const command = play?.command?.(text) ?? parseCommand(state, text);
	if (command.type !== 'bare-cell') return command;
	const {name} = command;
	throw new InputError(`${name} needs a verb: D${name} digs it, F${name} flags it, and look ${name} describes it.`);
}
