import {InputError} from '../text/input-error.js';
import type {Action, ActionOf} from './actions.js';
import {type AppState, emit, hushed, type Instant, type Launch, refuse, say} from './app-state.js';
import {disarmed} from './cursor.js';
import {loadedParts} from './features.js';
import {openCommand} from './files/open-command.js';
import {cancelJob, cancelUnwanted, holdingJob, withoutJob} from './pending.js';
import {perform} from './perform.js';
import {costQuestion} from './play/costs.js';
import {whileUnchanged} from './play/plays.js';
import {withCursor} from './play/screen.js';
import {gridOf} from './queries.js';
import {dialogOf, promptOf, showDialog, topScreen, withoutOverlay} from './stack.js';
import {afterTime} from './timing.js';
import {actionOfKept, hold, isNews, wayOutBy} from './type-ahead.js';
import {parseCommand} from './typed/command.js';

export function initialState(launch: Launch): AppState {
	const idle = {launched: 0, messages: [], events: [], jobs: [], jobsStarted: 0};
	const parts = loadedParts(launch.settings.keys);
	return {...launch, ...idle, parts, steering: 'keys-alone', stack: [{kind: 'splash'}]};
}

/** An InputError becomes a message, and leaves the state as it was. */
function attempt(state: AppState, change: (state: AppState) => AppState): AppState {
	try {
		return state.parts.afterHandler(change(state));
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return refuse(state, error.message);
	}
}

function submit(state: AppState, text: string, isSeed: boolean): AppState {
	if (isSeed) return perform(state, {type: 'set-seed', seed: text});
	const command = openCommand(text) ?? parseCommand(state, text);
	if (command.type !== 'bare-cell') return apply(hushed(state), command);
	const {cell, name} = command;
	return say(withCursor(state, cell), `The cursor is on ${name}. D${name} digs it, and F${name} flags it.`);
}

/** Makes what the player did during a wait, in order, as if there had been none. */
function catchUp(waited: AppState, held: readonly Action[]): AppState {
	let state = waited;
	for (const kept of held) {
		const action = kept.type === 'key' && !holdingJob(state) ? actionOfKept(state, kept.key) : kept;
		if (action === 'unseen' || state.events.some(({type}) => type === 'quit')) break;
		if (action) state = cancelUnwanted(receive(state, action));
	}
	return state;
}

function takeAnswer(before: AppState, {id, result}: ActionOf<'answer'>): AppState {
	const job = before.jobs.find(other => other.id === id);
	if (!job) return before;
	const done = withoutJob(before, job);
	if ('refusal' in result) return refuse(done, result.refusal);
	const grid = gridOf(done);
	const state = job.holds && grid && job.cursor !== undefined ? grid.select(done, job.cursor) : done;
	return catchUp(cancelUnwanted(attempt(state, present => job.onAnswer(present, result.output))), job.held);
}

/** Only now is every key known, and so every clash. */
function withAllModes(before: AppState): AppState {
	const state = {...before, parts: loadedParts(before.settings.keys)};
	const {keyFaults} = state.parts;
	return keyFaults.length > 0 ? perform(state, {type: 'notice', text: `Keys: ${keyFaults.join(' ')}`}) : state;
}

/** Nothing came of an action but a refusal. */
function isRefusal(before: AppState, after: AppState): boolean {
	const isInPlace = topScreen(after).kind === topScreen(before).kind && whileUnchanged(before)(after);
	return isInPlace && after.messages.length === 1 && after.messages[0]?.kind === 'refusal';
}

function apply(before: AppState, action: Action): AppState {
	switch (action.type) {
		case 'answer':
			return takeAnswer(before, action);
		case 'modes-loaded':
			return emit(withAllModes(before), {type: 'reload'});
		case 'key':
			return catchUp(before, [action]);
		case 'submit':
			return attempt(withoutOverlay(before), state => submit(state, action.text, promptOf(before)?.purpose === 'seed'));
		case 'press': {
			const pressed = action.id === undefined ? undefined : {id: action.id, at: before.now};
			return apply({...withoutOverlay(before), pressed}, action.action);
		}
		case 'typed': {
			const after = apply(before, {...action, type: 'press'});
			return dialogOf(before) && isRefusal(withoutOverlay(before), after)
				? {...before, messages: after.messages}
				: after;
		}
		default: {
			const question = costQuestion(before, action);
			if (question) return showDialog(before, question);
			return attempt(before, state => perform(action.type === 'act' ? disarmed(state) : state, action));
		}
	}
}

/** While a job holds the keys, the player can give it up, and all else that they do is kept for its answer. */
function receive(state: AppState, action: Action): AppState {
	const job = holdingJob(state);
	if (!job || isNews(action)) return apply(state, action);
	const wayOut = wayOutBy(state, action);
	return wayOut ? apply(cancelJob(state, job), wayOut) : hold(state, job, action);
}

/** Time passes first, under the state as it stood, and then the action is made. */
export function reduce(previous: AppState, action: Action, moment: Instant): AppState {
	const passed = Math.max(0, moment.now - previous.now);
	const state = cancelUnwanted(afterTime({...previous, ...moment, events: []}, passed, action));
	return state.parts.settle(cancelUnwanted(receive(state, action)));
}
