import type {Unsaved} from '../../storage/unsaved.js';
import type {AppState} from '../app-state.js';
import {waitingText} from '../pending.js';
import type {Span} from '../words.js';

export function unsavedText({cause}: Unsaved): string {
	return `Not saved: ${cause}.`;
}

export function noticeSpans({notice, unsaved}: AppState): Span[] {
	const passing: Span[] = notice ? [{text: notice.parts.map(({text}) => text).join(' '), tone: 'yellow'}] : [];
	const isTold = !unsaved || notice?.parts.some(({cause}) => cause === unsaved.cause);
	return isTold ? passing : [{text: unsavedText(unsaved), tone: 'red', strong: true}, ...passing];
}

/** The sign of a long job, or the messages; with neither, whatever the screen has to say. */
export function messageSpans(state: AppState, otherwise: readonly Span[] = []): readonly Span[] {
	const progress = waitingText(state);
	if (progress !== undefined) return [{text: progress, tone: 'grey'}];
	return state.messages.length > 0 ? state.messages : otherwise;
}

export function spokenSpans(state: AppState, otherwise: readonly Span[] = []): Span[] {
	return [...noticeSpans(state), ...messageSpans(state, otherwise)];
}
