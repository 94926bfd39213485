import {classicMode} from '../../../modes/classic/views/mode.js';
import {drillPlayed} from '../../../modes/coach/views/drill.js';
import {delveMode} from '../../../modes/delve/views/mode.js';
import {singleRoomMode} from '../../../modes/rooms/views/mode.js';
import type {Play} from '../../../storage/session.js';
import type {AppState} from '../../app-state.js';
import type {PlayScreen} from '../../play/screen.js';
import {runMode} from '../../run/views/mode.js';
import type {Played} from './mode.js';

/** A line for each kind of play. */
export function modeFor(state: AppState, screen: PlayScreen, play: Play): Played {
	switch (play.kind) {
		case 'game':
			return screen.drilling ? drillPlayed(state, screen, screen.drilling, play) : classicMode(state, screen, play);
		case 'room':
			return singleRoomMode(state, screen, play);
		case 'run':
			return (play.run.ruleset === 'delve' ? delveMode : runMode)(state, screen, play);
	}
}
