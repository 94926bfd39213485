import type {AppState} from '../state/app-state.js';
import {progressOf} from '../state/pending.js';
import type {Span} from '../state/words.js';

export function noticeSpans({notice}: AppState): Span[] {
	return notice ? [{text: notice.text, tone: 'yellow'}] : [];
}

/** The sign of a long job, or the messages; with neither, whatever the screen has to say. */
function messageSpans(state: AppState, otherwise: readonly Span[] = []): readonly Span[] {
	const progress = progressOf(state);
	if (progress !== undefined) return [{text: progress, tone: 'grey'}];
	return state.messages.length > 0 ? state.messages : otherwise;
}

export function spokenSpans(state: AppState, otherwise: readonly Span[] = []): Span[] {
	return [...noticeSpans(state), ...messageSpans(state, otherwise)];
}
