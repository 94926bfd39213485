import type {AppState} from '../../app-state.js';
import {runReplayShown} from '../../replay/views/run-viewer.js';
import {replayShown} from '../../replay/views/viewer.js';
import {screenOf, shownScreen} from '../../stack.js';
import {coached} from './coached.js';
import {modeFor} from './list.js';
import type {BoardPresenter, PlayPresenter} from './presenter.js';
import {withPressed} from './pressed.js';

/** The play in hand, whatever lies over it. */
export function playPresenterOf(state: AppState): PlayPresenter | undefined {
	const screen = screenOf(state, 'play');
	if (!screen) return undefined;
	const presenter = modeFor(state, screen, screen.play);
	return {
		...presenter,
		view: () => coached(presenter.view(), state),
		board: () => withPressed(presenter.board(), state),
	};
}

/** What the screen of play shows. */
export function shownPresenterOf(state: AppState): BoardPresenter | undefined {
	const screen = shownScreen(state);
	if (screen.kind === 'run-replay') return runReplayShown(state, screen);
	return screen.kind === 'replay' ? replayShown(state, screen) : playPresenterOf(state);
}
