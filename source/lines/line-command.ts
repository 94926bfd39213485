import {InputError} from '../board/text.js';
import {setupIn} from '../commands/named-board.js';
import type {Action} from '../state/actions.js';
import type {AppState} from '../state/app-state.js';
import {playOf} from '../state/play/screen.js';
import {runCommand} from '../state/run/commands.js';
import {dialogOf} from '../state/stack.js';
import {parseCommand} from '../state/typed/command.js';
import {entryFor, gameEntries, menuOf, needsAnswer} from './questions.js';

function ownCommand(state: AppState, text: string): Action | undefined {
	const {settings, records} = state;
	const play = playOf(state);
	if (text === 'export') return {type: 'exports'};
	if (text === 'replay')
		return {type: 'watch', ...(!play && records.classic.recent[0] && {id: records.classic.recent[0].id})};
	const size = /^custom\b ?(.*)$/.exec(text)?.[1] ?? /^\d+ \d+ \d+$/.exec(text)?.[0];
	if (size === undefined) return gameEntries(state).find(({label}) => label.toLowerCase() === text)?.action;
	const {noGuess, customTimeLimit} = settings;
	const words = size.split(' ').filter(Boolean);
	return {
		type: 'start-game',
		setup: setupIn(words, {noGuess, ...(customTimeLimit > 0 && {timeLimit: customTimeLimit})}),
	};
}

/** What a line asks the reducer to do, be it an answer or a command. Each mistake throws an InputError of its own. */
export function actionFor(state: AppState, text: string): Action {
	const [dialog, play] = [dialogOf(state), playOf(state)];
	if (['quit', 'q', 'exit'].includes(text)) return {type: 'quit'};
	const question = dialog ?? (play ? undefined : menuOf(state));
	const entry = question && entryFor(question, dialog ? text : text || '1');
	if (entry) return entry.action;
	if (dialog && needsAnswer(dialog)) throw new InputError('Answer y or n.');
	const own = ownCommand(state, text);
	if (own) return own;
	if (question && (!play || /^\d*$/.test(text))) throw new InputError('That is none of the choices.');

	// With no cursor to move, "go" in a run always means a room, as it does on the map.
	const travel = play?.kind === 'run' && text.startsWith('go') ? runCommand(play.run, text, true) : undefined;
	const command = travel ?? parseCommand(state, text);
	if (command.type !== 'bare-cell') return command;
	const {name} = command;
	throw new InputError(`${name} needs a verb: D${name} digs it, F${name} flags it, and look ${name} describes it.`);
}
