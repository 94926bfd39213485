import type {Cell} from '../../board/grid.js';
import type {Hint} from '../../solver/sums/explain/hint.js';
import type {Play} from '../../storage/session.js';
import type {AppState} from '../app-state.js';
import type {Mode} from '../concern.js';
import {changeScreen, screenOf} from '../stack.js';
import type {Span} from '../words.js';

/** A play, and all that is shown with it but not saved. A mode adds its own fields with `declare module`. */
export interface PlayScreen {
	readonly mode: Mode;
	readonly play: Play;
	/** How the play ended. It stays on the screen, above any message. */
	readonly ending: readonly Span[];
	readonly isPaused?: boolean;
	/** Marks on the board: the clues of a proof, and its cell too once that is told. */
	readonly hint?: (Hint & {readonly isTold: boolean}) | undefined;
	readonly ripple?: {readonly cell: Cell; readonly at: number; readonly isWin: boolean} | undefined;
	/** What a tap does in one-tap mode; with a mouse, what the next click does. */
	readonly tapVerb: 'reveal' | 'mark';
}

declare module '../app-state.js' {
	interface Screens {
		play: PlayScreen;
	}
}

export function playScreenOf(state: AppState): PlayScreen | undefined {
	return screenOf(state, 'play');
}

export function playOf(state: AppState): Play | undefined {
	return playScreenOf(state)?.play;
}

export function changePlayScreen(state: AppState, patch: Partial<PlayScreen>): AppState {
	return changeScreen(state, 'play', patch);
}

export function withCursor(state: AppState, cursor: Cell): AppState {
	const play = playOf(state);
	return play ? changePlayScreen(state, {play: {...play, cursor}}) : state;
}
