import type {AppState} from '../../app-state.js';
import {rulesOf} from '../../queries.js';
import {modeOf} from '../../registry.js';
import {screenOf, shownScreen} from '../../stack.js';
import type {BoardPresenter, PlayPresenter} from './presenter.js';
import {withPressed} from './pressed.js';

/** The play in hand, whatever lies over it. */
export function playPresenterOf(state: AppState): PlayPresenter | undefined {
	const screen = screenOf(state, 'play');
	if (!screen) return undefined;
	const {controller, play} = screen;
	const presenter = (controller.present ?? modeOf(play).play.present)(state, screen, play);
	return {...presenter, board: () => withPressed(presenter.board(), state)};
}

/** What the screen of play shows. */
export function shownPresenterOf(state: AppState): BoardPresenter | undefined {
	return rulesOf(state, shownScreen(state)).present?.(state) ?? playPresenterOf(state);
}
