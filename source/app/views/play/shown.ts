import type {AppState} from '../../app-state.js';
import {runReplayShown} from '../../replay/views/run-viewer.js';
import {replayShown} from '../../replay/views/viewer.js';
import {screenOf, shownScreen} from '../../stack.js';
import {coached} from './coached.js';
import {modeFor} from './list.js';
import type {Played, Shown} from './mode.js';
import {withPressed} from './pressed.js';

/** The play in hand, whatever lies over it. */
export function playedOf(state: AppState): Played | undefined {
	const screen = screenOf(state, 'play');
	if (!screen) return undefined;
	const played = modeFor(state, screen, screen.play);
	return {...played, view: () => coached(played.view(), state), board: () => withPressed(played.board(), state)};
}

/** What the screen of play shows. */
export function shownOf(state: AppState): Shown | undefined {
	const screen = shownScreen(state);
	if (screen.kind === 'run-replay') return runReplayShown(state, screen);
	return screen.kind === 'replay' ? replayShown(state, screen) : playedOf(state);
}
