import type {Action} from './actions.js';
import type {AppState} from './app-state.js';
import {followCursor} from './cursor.js';
import {meaningOf} from './keys/meaning.js';
import {changeJob, type PendingJob} from './pending.js';
import {promptOf} from './stack.js';

/** These come from the world and not from the player, so they never wait. */
const news: readonly Action['type'][] = [
	'answer',
	'tick',
	'resize',
	'found-wide',
	'suspend',
	'loaded',
	'overtaken',
	'amended',
	'unsaved',
	'written',
	'notice',
	'say',
	'refuse',
	'hush',
	'hold',
];
const waysOut: readonly Action['type'][] = ['menu', 'back', 'quit'];
const ofPointer: readonly Action['type'][] = ['point', 'select', 'press'];

export function isNews({type}: Action): boolean {
	return news.includes(type);
}

/** What is left to do for an action that gives up the wait; nothing for any other. */
export function wayOutBy(state: AppState, action: Action): Action | undefined {
	if (action.type !== 'key')
		return waysOut.includes((action.type === 'press' ? action.action : action).type) ? action : undefined;
	if (action.key !== 'escape') return undefined;
	const meaning = meaningOf(state, action.key);
	// On the menu, Esc was meant for the wait and not for the program.
	return meaning && meaning.type !== 'widget' && meaning.type !== 'quit' ? meaning : {type: 'hush'};
}

/** Keeps an action for later. The cursor follows it meanwhile, and is put back before the kept actions are made. */
export function hold(state: AppState, job: PendingJob, action: Action): AppState {
	const meaning = action.type === 'key' ? meaningOf(state, action.key) : action;
	const followed = meaning && meaning.type !== 'widget' ? followCursor(state, meaning) : state;
	const isLost = job.holds === 'for-another-board' && ofPointer.includes(action.type);
	return isLost ? followed : changeJob(followed, job, {held: [...job.held, action]});
}

/**
 * What a kept key does now. The prompt is typed into here, as its widget never saw these keys. A list that had not been
 * shown cannot have been steered, so a key for one is "unseen".
 */
export function actionOfKept(state: AppState, key: string): Action | 'unseen' | undefined {
	const meaning = meaningOf(state, key);
	if (meaning?.type !== 'widget') return meaning;
	const prompt = promptOf(state);
	if (!prompt) return 'unseen';
	if (key === 'enter') return {type: 'submit', text: prompt.text};
	const typed = key === 'space' ? ' ' : [...key].length === 1 ? meaning.key : '';
	return {
		type: 'prompt',
		prompt: {...prompt, text: key === 'backspace' ? prompt.text.slice(0, -1) : prompt.text + typed},
	};
}
