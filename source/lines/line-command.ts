import type {Action} from '../app/actions.js';
import type {AppState} from '../app/app-state.js';
import {playOf} from '../app/play/screen.js';
import {latestReplayId} from '../app/registry.js';
import {parseCommand} from '../app/typed/command.js';
import {playPresenterOf} from '../app/views/play/shown.js';
import {InputError} from '../text/input-error.js';
import {entryFor, gameEntries, menuOf, needsAnswer, pendingQuestion} from './questions.js';

function ownCommand(state: AppState, text: string): Action | undefined {
	const id = text === 'replay' && !playOf(state) ? latestReplayId(state.records) : undefined;
	if (text === 'replay') return {type: 'watch', ...(id !== undefined && {id})};
	return state.parts.phrase(text, state) ?? gameEntries(state).find(({label}) => label.toLowerCase() === text)?.action;
}

/** What a line asks the reducer to do, be it an answer or a command. Each mistake throws an InputError of its own. */
export function actionFor(state: AppState, text: string): Action {
	const [dialog, play] = [pendingQuestion(state), playPresenterOf(state)];
	if (['quit', 'q', 'exit'].includes(text)) return {type: 'quit'};
	const question = dialog ?? (play ? undefined : menuOf(state));
	const entry = question && entryFor(question, dialog ? text : text || '1');
	if (entry) return entry.action;
	if (dialog && needsAnswer(dialog)) throw new InputError('Answer y or n.');
	const own = ownCommand(state, text);
	if (own) return own;
	if (question && (!play || /^\d*$/.test(text))) throw new InputError('That is none of the choices.');

	const command = play?.command?.(text) ?? parseCommand(state, text);
	if (command.type !== 'bare-cell') return command;
	const {name} = command;
	throw new InputError(`${name} needs a verb: D${name} digs it, F${name} flags it, and look ${name} describes it.`);
}
