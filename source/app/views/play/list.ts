import {gamePresenter} from '../../../modes/classic/views/presenter.js';
import {drillPresenter} from '../../../modes/coach/views/drill.js';
import {delveMode} from '../../../modes/delve/views/mode.js';
import {roomPresenter} from '../../../modes/rooms/views/presenter.js';
import type {Play} from '../../../storage/session.js';
import type {AppState} from '../../app-state.js';
import type {PlayScreen} from '../../play/screen.js';
import {runMode} from '../../run/views/mode.js';
import type {PlayPresenter} from './presenter.js';

/** A line for each kind of play. */
export function modeFor(state: AppState, screen: PlayScreen, play: Play): PlayPresenter {
	switch (play.kind) {
		case 'game':
			return screen.drilling
				? drillPresenter(state, screen, screen.drilling, play)
				: gamePresenter(state, screen, play);
		case 'room':
			return roomPresenter(state, screen, play);
		case 'run':
			return (play.run.ruleset === 'delve' ? delveMode : runMode)(state, screen, play);
	}
}
