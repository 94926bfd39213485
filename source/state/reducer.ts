import {InputError, printable} from '../board/text.js';
import type {Action, ConcernAction} from './actions.js';
import {type AppState, type Handlers, type Moment, say} from './app-state.js';
import {cursorHandlers} from './cursor.js';
import {formHandlers} from './forms.js';
import {gameHandlers, runClock} from './game-turn.js';
import {lessonHandlers} from './lessons.js';
import {navigationHandlers} from './navigation.js';
import {readerHandlers} from './reader.js';
import {runHandlers} from './run-turn.js';
import {sharingHandlers} from './sharing.js';
import {startingHandlers} from './starting.js';
import {withoutExpired} from './timing.js';
import {parseCommand} from './typed-command.js';
import {runViewer, viewerHandlers} from './viewer.js';

const handlers: Handlers = {
	...navigationHandlers,
	...startingHandlers,
	...cursorHandlers,
	...gameHandlers,
	...runHandlers,
	...sharingHandlers,
	...formHandlers,
	...readerHandlers,
	...viewerHandlers,
	...lessonHandlers,
};

function submit(state: AppState, text: string, isSeed: boolean): AppState {
	if (isSeed) return {...state, seed: printable(text).trim() || undefined};
	const command = parseCommand(state, text);
	if (command.type !== 'bare-cell') return apply({...state, messages: []}, command);
	const {cell, name} = command;
	const moved = {...state, play: state.play && {...state.play, cursor: cell}};
	return say(moved, `The cursor is on ${name}. D${name} digs it, and F${name} flags it.`);
}

function apply(before: AppState, action: Action): AppState {
	const isAnswer = action.type === 'press' || action.type === 'submit';
	const state = isAnswer ? {...before, dialog: undefined, prompt: undefined} : before;
	try {
		if (action.type === 'submit') return submit(state, action.text, before.prompt?.purpose === 'seed');
		if (action.type === 'press') {
			return apply(
				{...state, pressed: action.id === undefined ? undefined : {id: action.id, at: state.now}},
				action.action,
			);
		}
		return (handlers[action.type] as (state: AppState, action: ConcernAction) => AppState)(state, action);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return say(state, error.message, 'yellow');
	}
}

/** Time passes first, under the state as it stood, and then the action is made. */
export function reduce(previous: AppState, action: Action, moment: Moment): AppState {
	const passed = Math.max(0, moment.now - previous.now);
	const state = withoutExpired({...previous, ...moment, events: []}, action);
	return apply(runViewer(runClock(state, passed), passed), action);
}
